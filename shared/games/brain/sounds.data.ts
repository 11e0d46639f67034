import { tune } from "../../assets/tune"

export const TICK = tune(20, "A5")
export const RIGHT = tune(80, "E5 G5 C6:3")
export const WRONG = tune(110, "D#4 A3:3")
export const KEY = tune(60, "B5 E6 B6:2")
export const UNLOCK = tune(70, "G4 D5 - G5:2")
export const COMPLETE = tune(110, "G4 C5 E5 G5:2 E5 G5 C6:4")
export const FANFARE = tune(
  130,
  "C5 E5 G5 C6:3 G5 A5:2 F5 A5 C6:3 A5 | B5:2 G5 B5 D6:2 C6 B5 | C6:2 E6:2 D6 B5 C6:6",
)
/** Ada's and Ben's. */
export const VOICES = [tune(60, "A5 F#5 B5"), tune(60, "D4 F#4 C#4")]

/** Low and sparse, on tiptoe, so that it leaves room to think and every sound stands out from it. */
export const PONDERING = tune(
  190,
  `A3 -  C4 -  E4 -  C4 D4 | E4 -  A4 -:3 G4 E4 | F4 -  D4 -  B3 -  D4 F4 | E4:2 -:6 |
   A3 -  C4 -  E4 -  C4 D4 | E4 -  C5 -:3 B4 A4 | G#4 - E4 -  D4 -  B3 -  | A3:2 -:14`,
)
