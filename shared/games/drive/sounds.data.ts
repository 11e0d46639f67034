import { tune } from "../../assets/tune"

/** Sixteen bars of surf rock in A. */
export const MUSIC = tune(
  170,
  `A4:2 C#5 E5 F#5:2 E5 C#5 | E5:3 C#5 A4:2 -:2 | D5:2 F#5 A5 B5:2 A5 F#5 | E5:3 C#5 E5:2 -:2
   A4:2 C#5 E5 F#5:2 E5 C#5 | A5:3 F#5 E5:2 C#5:2 | B4 C#5 D5 F#5 E5:2 G#4:2 | A4:3 E4 A4:2 -:2
   F#5:2 - F#5 A5 F#5 D5:2 | E5:2 - E5 A5 E5 C#5:2 | D5:2 - D5 F#5 D5 B4:2 | C#5 D5 E5 F#5 E5:3 -
   F#5:2 - F#5 A5 F#5 D5:2 | E5 F#5 A5 B5 C#6:3 A5 | B5 A5 F#5 D5 E5:2 G#5:2 | A5:3 E5 C#5 B4 G#4 E4`,
)

export const COUNT = tune(90, "E5")
export const GO = tune(250, "E6")
export const NEW_BEST = tune(70, "A5 C#6 E6 A6:3")
export const ARRIVAL = tune(90, "E6 C#6 E6:2")
export const CRASH = tune(45, "A#6 E6 G6 C#4 G2 D#4 E2 A#3 C#2 F3 C2:2 D#3 A1:2 C3 F#1:5 -:14")
