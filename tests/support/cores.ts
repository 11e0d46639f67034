import { describe } from "vitest"
import { startBoard, type Start } from "./board"

/** Runs one suite on each core. */
export function describeOnCores(name: string, suite: (start: Start) => void): void {
  describe(`${name}, on the virtual board`, () => suite(startBoard))
}
