import { tune } from "../../assets/tune"

/** Sixteen bars of fairground waltz in F. */
export const MUSIC = tune(
  190,
  `C5 F5 A5 | C6:2 A5 | A#5 G5 E5 | C5:2 - | C5 E5 G5 | A#5:2 G5 | A5 F5 D5 | C5:2 -
   C5 F5 A5 | C6 B5 C6 | D6:2 A#5 | G5:2 - | A5 C6 A5 | G5 E5 G5 | F5 C5 A4 | F4:2 -
   D5 F5 A#5 | D6:2 A#5 | C6 A5 F5 | C5:2 - | E5 F5 G5 | A#5 A5 G5 | A5:2 A#5 | C6:2 -
   D6 C#6 D6 | A#5:2 G5 | C6 B5 C6 | A5:2 F5 | G5 A5 A#5 | C6 C5 E5 | F5:2 C5 | F5 -:2`,
)

export const COUNT = tune(90, "C5")
/** One for each multiplier, so that a streak can be heard to climb. */
export const HITS = ["F5 C6:2", "A5 F6:2", "C6 A6:2", "F6 C7:2"].map((notes) => tune(60, notes))
export const BULL = tune(50, "C6 F6 C7:2")
export const POP = tune(50, "C7 F6 A6 C7:2")
export const MISS = tune(45, "D3")
export const QUACK = tune(80, "G#3 D3:2")
export const ESCAPE = tune(90, "E4 C4:2")
export const ROUND_OVER = tune(120, "C6 A5 F5 C6:3")
