import { NOTE_BYTES, audio } from "../../shared/engine/audio"
import { Setting, state } from "../../shared/engine/state"
import { bytes } from "../../shared/runtime"
import { takePacketTurn } from "../packet-budget"
import { BUZZER } from "../wiring"

const PLAY_TONE = 0x80

const tone = bytes(6)
let effect: Buffer
let effectAt = 0
let music: Buffer
let musicAt = 0
let nextNoteAt = 0

async function sendTone(): Promise<void> {
  await BUZZER.sendCommand(PLAY_TONE, tone)
}

/** Returns where the tune goes on from, which is the same place if no packet can go yet. */
function playNote(tune: Buffer, at: number, now: number): number {
  const period = tune.getAt(at, "u16")
  const length = tune.getAt(at + 2, "u16")
  if (period && !takePacketTurn(now)) return at
  // Counting from when the note was due keeps the beat, though notes start only on frames.
  nextNoteAt = (now - nextNoteAt < 50 ? nextNoteAt : now) + length
  if (!period) return at + NOTE_BYTES
  tone.setAt(0, "u16", period)
  tone.setAt(2, "u16", period >> 1)
  // A short gap lets a repeated note be heard as two.
  tone.setAt(4, "u16", length - (length >> 3))
  sendTone.start()
  return at + NOTE_BYTES
}

/** Starts the next note when it is due. The packet goes from a fiber of its own, so this never waits. */
export function serviceBuzzer(now: number): void {
  if (!BUZZER) return
  if (audio.effect) {
    effect = audio.effect
    audio.effect = undefined
    effectAt = 0
    nextNoteAt = now
  }
  if (now < nextNoteAt) return
  if (effect && effectAt < effect.length) {
    effectAt = playNote(effect, effectAt, now)
  } else if (audio.music && state[Setting.Music]) {
    if (music !== audio.music || musicAt >= music.length) musicAt = 0
    music = audio.music
    musicAt = playNote(music, musicAt, now)
  }
}
