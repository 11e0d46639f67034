// What the page and the virtual board's worker say to each other.
import type { RecordingKind } from "../../recordings/recording"
import type { Tone } from "../../simulator/parts/buzzer"
import type { Lamps } from "../../simulator/parts/lamps"
import type { Wiring } from "../../wiring/wiring"

/** Everything around the board that the user can change. */
export interface Surroundings {
  steeringSensor: boolean
  cardMm: number
  cardLifted: boolean
  secondSensor: boolean
  secondCardMm: number
  /** 0 is none and 1 an ordinary room. */
  noise: number
  gallery: boolean
  daylightLux: number
  lampsOn: boolean
}

export type ToBoard =
  | {
      type: "start"
      wiring: Wiring
      program: Uint8Array
      wasm: Uint8Array
      seed: number
      flashStore?: Uint8Array
    }
  | { type: "run"; running: boolean }
  | { type: "usb"; bytes: Uint8Array }
  | { type: "buttons"; held: number }
  | { type: "surroundings"; surroundings: Surroundings }
  /** `target` is missing when the laser is off, or misses them all. */
  | { type: "laser"; target?: number }
  | { type: "shadow" }
  | { type: "recording"; file?: File }

export interface Outputs {
  lamps: Lamps
  /** Degrees, from 0 lying to 90 standing. */
  targets: number[]
  /** Where a recording has put the card, while one plays. */
  recording?: { name: string; kind: RecordingKind; percent: number; cardMm?: number }
}

export type FromBoard =
  | { type: "usb"; bytes: Uint8Array }
  | { type: "lcd"; rgba: Uint8ClampedArray<ArrayBuffer> }
  | { type: "tone"; tone: Tone }
  | { type: "outputs"; outputs: Outputs }
  | { type: "flash"; store: Uint8Array }
  | { type: "problem"; text: string }
