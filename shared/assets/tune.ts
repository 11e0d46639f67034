import type { Bytes } from "../runtime"
import { bytesOf } from "./pack"

const SEMITONES = "C D EF G A B"

function periodMicros(pitch: string): number {
  if (pitch === "-") return 0
  const [, letter, sharp, octave] = /^([A-G])(#?)([1-8])$/.exec(pitch) ?? []
  if (!letter) throw new Error(`"${pitch}" is not a note; write C4, F#5, or - for a rest`)
  const aboveA4 = SEMITONES.indexOf(letter) + sharp.length + 12 * Number(octave) - 57
  return Math.round(1e6 / (440 * 2 ** (aboveA4 / 12)))
}

/**
 * `tune(120, "C5 E5 - G5:2")` is notes and rests of one step each, or of as many as follow the colon.
 * Each note takes one of the board's 50 packets a second, so keep music under eight notes a second.
 */
export function tune(stepMillis: number, notes: string): Bytes {
  const words = notes
    .split(/[\s|]+/)
    .filter(Boolean)
    .flatMap((note) => {
      const [pitch, steps = "1"] = note.split(":")
      return [periodMicros(pitch), Math.round(stepMillis * Number(steps))]
    })
  return bytesOf(words.flatMap((word) => [word & 0xff, word >> 8]))
}
