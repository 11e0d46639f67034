// The score, the streak, the clock and the lives, however the targets are being shot at.
import { playSound } from "../../engine/audio"
import { At, Lamp, TICKS_PER_SECOND, repaint, state } from "../../engine/state"
import { bytes, idiv } from "../../runtime"
import {
  BURST_WIDTH,
  Booth,
  Caption,
  LONGEST_PAYING_STREAK,
  Look,
  Mode,
  Readout,
  STAGE_WIDTH,
  STREAK_STEP,
  Thing,
} from "./layout"
import { BULL, HITS, ROUND_OVER } from "./sounds.data"

const ROUND_TICKS = 45 * TICKS_PER_SECOND
const LIVES = 3
const MOST_POINTS = 9999
const SLOWEST_REACTION = 999
/** Three blinks of a lamp. */
const BLINK_TICKS = 40
const BURST_TURNS = 12

export const round = {
  tick: 0,
  ticksLeft: 0,
  lives: 0,
  hits: 0,
  streak: 0,
  longestStreak: 0,
  reaction: 0,
  quickest: 0,
  totalReaction: 0,
}

let lamp = 0
let blinkTicks = 0
let burstTurns = 0
const nextBurst = bytes(Thing.Bytes)

export function startRound(): void {
  round.ticksLeft = ROUND_TICKS
  round.lives = LIVES
  round.tick =
    round.hits =
    round.streak =
    round.longestStreak =
    round.reaction =
    round.quickest =
    round.totalReaction =
      0
  blinkTicks = burstTurns = 0
  for (let row = 0; row < Readout.Count; row++) updateReadout(row)
}

export function multiplier(streak: number): number {
  return state[At.Mode] === Mode.Endless ? 1 : 1 + idiv(Math.min(streak, LONGEST_PAYING_STREAK), STREAK_STEP)
}

export function place(at: number, look: Look, x: number, y: number): void {
  state[at] = look
  state[at + Thing.X] = x
  state[at + Thing.Y] = y
}

/** Shows a burst from its next turn, for a moment. One with a caption is centred on `x`. */
export function showBurst(look: Look, caption: Caption, x: number, y: number): void {
  if (caption) x = Math.max(0, Math.min(x - BURST_WIDTH / 2, STAGE_WIDTH - BURST_WIDTH))
  nextBurst[Thing.Look] = look
  nextBurst[Thing.X] = x
  nextBurst[Thing.Y] = Math.max(y, 0)
  nextBurst[Thing.Detail] = caption
  burstTurns = BURST_TURNS + 1
}

export function award(points: number, x: number, y: number): void {
  state.setAt(At.Score, "u16", Math.min(state.getAt(At.Score, "u16") + points, MOST_POINTS))
  showBurst(Look.Star, points, x, y)
  lamp = Lamp.Green
  blinkTicks = BLINK_TICKS
}

/** A target was hit `ticks` after it began to rise. */
export function scoreHit(ticks: number, bull: boolean, x: number, y: number): void {
  const times = multiplier(round.streak)
  award(bull ? 2 * times : times, x, y)
  playSound(bull ? BULL : HITS[times - 1])
  const reaction = Math.min(idiv(ticks * 100, TICKS_PER_SECOND), SLOWEST_REACTION)
  round.reaction = reaction
  round.totalReaction += reaction
  if (!round.hits++ || reaction < round.quickest) round.quickest = reaction
  if (round.streak < MOST_POINTS && ++round.streak > round.longestStreak) round.longestStreak = round.streak
}

/** A target got away, or a duck was shot. */
export function blunder(): void {
  round.streak = 0
  if (round.lives && state[At.Mode] === Mode.Lives) round.lives--
  lamp = Lamp.Red
  blinkTicks = BLINK_TICKS
}

/** Says whether the readout changed. */
export function updateReadout(row: Readout): boolean {
  const mode = state[At.Mode]
  let value = round.reaction
  if (row === Readout.Score) value = state.getAt(At.Score, "u16")
  else if (row === Readout.Streak) value = round.streak
  else if (row === Readout.Goal) {
    if (mode === Mode.Timed) value = idiv(round.ticksLeft + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
    else value = mode === Mode.Lives ? round.lives : state.getAt(At.Best, "u16")
  }
  if (value === state.getAt(Booth.Readouts + 2 * row, "u16")) return false
  state.setAt(Booth.Readouts + 2 * row, "u16", value)
  state[Booth.Changes] = (state[Booth.Changes] + 1) & 0xff
  return true
}

export function blinkLamp(): void {
  state[At.Lamps] = blinkTicks && !(--blinkTicks & 8) ? lamp : 0
}

/** Says whether the burst came or went. */
export function ageBurst(): boolean {
  if (!burstTurns) return false
  burstTurns--
  if (burstTurns === BURST_TURNS) state.blitAt(Booth.Burst, nextBurst, 0, Thing.Bytes)
  else if (burstTurns) return false
  else state[Booth.Burst] = Look.Hidden
  return true
}

export function endRound(): void {
  for (let row = 0; row < Readout.Count; row++) updateReadout(row)
  state.setAt(Booth.Results, "u16", round.hits)
  state.setAt(Booth.Results + 2, "u16", round.longestStreak)
  state.setAt(Booth.Results + 4, "u16", round.quickest)
  state.setAt(Booth.Results + 6, "u16", round.hits && idiv(round.totalReaction, round.hits))
  state[Booth.Over] = 1
  state[Booth.Burst] = Look.Hidden
  state[At.Raised] = 0
  state[At.Lamps] = Lamp.Red
  playSound(ROUND_OVER)
  repaint()
}
