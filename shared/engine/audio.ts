import { Bytes } from "../runtime"
import { Setting, state } from "./state"

/** A note is a u16 period in microseconds (0 for a rest) and a u16 length in milliseconds. */
export const NOTE_BYTES = 4

/** What the buzzer should play. Its driver takes `effect` away when it starts on it. */
export const audio: { music: Bytes | undefined; effect: Bytes | undefined } = {
  music: undefined,
  effect: undefined,
}

/** Plays a tune once, in place of the music and of any earlier sound. */
export function playSound(tune: Bytes): void {
  if (state[Setting.Sounds]) audio.effect = tune
}
