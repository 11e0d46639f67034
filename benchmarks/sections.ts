// The benchmark's parts, each of which can be run alone.
import type { Start } from "../toolchain/start-board"
import { NO_CHROMIUM, findChromium } from "./browser/chromium"
import { measureButtons } from "./buttons"
import { measureChanges } from "./changes"
import { measureCode, measureHeap, measurePowerOn } from "./footprint"
import { measureFrameRates } from "./frames"
import { measureLaser } from "./gallery"
import { measureHeadless, measureReplay } from "./host"
import { measureFalseChanges, measureLaneLatency, measureOtherRooms } from "./lanes"
import { measurePuzzles } from "./puzzles"
import type { Row } from "./row"
import { allWorkloads, gameWorkloads } from "./workloads"

export type Place = "virtual" | "pico" | "computer"

export interface Section {
  name: string
  places: Place[]
  /** The game that it measures. Without that game it is left out. */
  game?: string
  /** Why it cannot run on this computer, if it cannot. */
  obstacle?(): string | undefined
  /** `length` multiplies the size of the samples. */
  measure(start: Start, length: number): Promise<Row[]>
}

const BOTH: Place[] = ["virtual", "pico"]

export const SECTIONS: Section[] = [
  {
    name: "frames",
    places: BOTH,
    measure: (start, length) => measureFrameRates(start, allWorkloads(), 4 * length),
  },
  {
    name: "steering",
    places: BOTH,
    game: "drive",
    measure: (start, length) => measureLaneLatency(start, 60 * length),
  },
  {
    name: "noise",
    places: BOTH,
    game: "drive",
    measure: (start, length) => measureFalseChanges(start, 120 * length),
  },
  {
    name: "rooms",
    places: ["virtual"],
    game: "drive",
    measure: (start, length) => measureOtherRooms(start, 120 * length),
  },
  { name: "buttons", places: BOTH, measure: measureButtons },
  { name: "laser", places: BOTH, game: "target", measure: measureLaser },
  { name: "screens", places: BOTH, measure: (start) => measureChanges(start, gameWorkloads()) },
  {
    name: "puzzles",
    places: BOTH,
    game: "brain",
    async measure(start) {
      const { worstMillis } = await measurePuzzles(start)
      return [{ name: "Generating the largest puzzle", value: worstMillis, unit: "ms", atMost: 300 }]
    },
  },
  { name: "boot", places: BOTH, measure: measurePowerOn },
  { name: "heap", places: BOTH, measure: (start) => measureHeap(start, allWorkloads()) },
  { name: "code", places: BOTH, measure: measureCode },
  {
    name: "dashboard",
    places: ["computer"],
    game: "drive",
    obstacle: () => (findChromium() ? undefined : NO_CHROMIUM),
    measure: async () => (await import("./dashboard")).measureDashboard(),
  },
  { name: "headless", places: ["computer"], measure: () => measureHeadless(gameWorkloads()[0]) },
  { name: "replay", places: ["computer"], measure: measureReplay },
]
