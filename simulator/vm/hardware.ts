import type { ChipModel } from "./chips"
import type { Clock } from "./clock"
import type { Pin } from "./pins"

/** What outlasts a reset, as the simulated drivers see it. */
export interface Hardware {
  chip: ChipModel
  clock: Clock
  /** By GPIO number. */
  pins: Pin[]
  spiListeners: ((bytes: Uint8Array) => void)[]
}
