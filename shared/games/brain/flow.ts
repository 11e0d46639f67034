// How a play moves between the picker, the rounds and the ending, and what it earns.
import { playSound } from "../../engine/audio"
import { seedRandom } from "../../engine/random"
import { At, Button, Pointer, Request, progress, repaint, state } from "../../engine/state"
import { bytes, imul } from "../../runtime"
import { Brain, CHOSEN_ROUNDS, Level, OWN_BYTES, Phase } from "./layout"
import { FIRST_RESULT, ROUNDS } from "./screens.data"
import { COMPLETE, FANFARE, RIGHT } from "./sounds.data"

const LEVEL_TO_RESUME = 15

/** This play's points, laid out like `progress`, so that repeating a round cannot pile them up. */
const earned = bytes(16)

export function enter(phase: Phase): void {
  state[Brain.Phase] = phase
  state[Brain.Timer] = 0
  state.blitAt(Brain.Progress, progress, 0, 16)
  repaint()
}

export function confirmed(): boolean {
  return (state[At.Pressed] & Button.A) !== 0 || state[At.Pointer] === Pointer.Clicked
}

export function openPicker(): void {
  for (let level = 0; level < 3; level++) state[CHOSEN_ROUNDS + level] = progress[level] % ROUNDS[level]
  state[Brain.Level] = progress[LEVEL_TO_RESUME] % 3
  enter(Phase.Picker)
}

export function beginPlay(seed: number): void {
  earned.fillAt(0, 16, 0)
  state.setAt(Brain.Seed, "i32", seed)
  openPicker()
}

/** Moves on to new puzzles. They are those of the next seed, so `sideshow puzzle` can print them too. */
export function reseed(): void {
  state.setAt(Brain.Seed, "i32", (state.getAt(Brain.Seed, "i32") + 1) & 0x7fffffff)
}

/** Makes what follows depend on the seed, the level and the round alone. */
export function seedPuzzle(): void {
  state.fillAt(Brain.Own, OWN_BYTES, 0)
  seedRandom(state.getAt(Brain.Seed, "i32") ^ imul(state[Brain.Round] * 3 + state[Brain.Level], 0x3c6ef373))
}

export function beginRound(round: number): void {
  state[Brain.Round] = round
  enter(Phase.Interlude)
}

export function beginLevel(round: number): void {
  state[Brain.Slips] = 0
  state[At.Request] = Request.Instructions
  beginRound(round)
}

function award(points: number, result: number, weight: number): void {
  points = Math.max(points, 10)
  state[Brain.Points] = points
  progress[result] = Math.max(progress[result], points)
  if (points <= earned[result]) return
  state.setAt(At.Score, "u16", state.getAt(At.Score, "u16") + (points - earned[result]) * weight)
  earned[result] = points
}

/** Ends a maze or a picture, with up to 100 points. */
export function solve(points: number): void {
  const level = state[Brain.Level]
  const next = (state[Brain.Round] + 1) % ROUNDS[level]
  award(points, FIRST_RESULT[level] + state[Brain.Round], 1)
  progress[level] = next
  progress[LEVEL_TO_RESUME] = next ? level : level + 1
  playSound(next ? RIGHT : COMPLETE)
  enter(Phase.Solved)
}

export function moveOn(): void {
  const level = state[Brain.Level]
  if (progress[level]) {
    beginRound(progress[level])
  } else {
    state[Brain.Level] = level + 1
    beginLevel(progress[level + 1] % ROUNDS[level + 1])
  }
}

export function winGame(): void {
  award(100 - 25 * state[Brain.Slips], FIRST_RESULT[Level.Hats], 4)
  progress[LEVEL_TO_RESUME] = Level.Maze
  playSound(FANFARE)
  enter(Phase.Ending)
}
