import { tune } from "../assets/tune"

export const MOVE_SOUND = tune(25, "A5")
export const CONFIRM_SOUND = tune(50, "E5 B5")
export const GAME_OVER_SOUND = tune(150, "A4 E4 F4 D4 B3:2 A3:4")
export const HIGH_SCORE_SOUND = tune(110, "D5 F#5 A5 D6:2 B5 C#6 D6:4")
export const TEST_SOUND = tune(160, "C5 G5 C6")
