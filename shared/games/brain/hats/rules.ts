import { playSound } from "../../../engine/audio"
import { At, Button, Lamp, repaint, state } from "../../../engine/state"
import { beginRound, confirmed, reseed, winGame } from "../flow"
import { Answer, Brain, Hats, Level, REASONING_STEPS } from "../layout"
import { ROUNDS } from "../screens.data"
import { RIGHT, TICK, VOICES, WRONG } from "../sounds.data"

const SPEECH_TICKS = 40

export function guessedRight(): boolean {
  return state[Hats.Choice] === state[Hats.World] >> 2
}

function choose(): void {
  const x = state[At.PointerX] - Answer.Left
  const pointing = state[At.Pointer] && state[At.PointerY] >= Answer.Top && x >= 0 && x < 2 * Answer.Width
  let choice = state[Hats.Choice]
  if (state[At.Pressed] & Button.Left) choice = 0
  if (state[At.Pressed] & Button.Right) choice = 1
  if (pointing) choice = x < Answer.Width ? 0 : 1
  if (choice !== state[Hats.Choice]) playSound(TICK)
  state[Hats.Choice] = choice
  if (!(state[At.Pressed] & Button.A) && !(pointing && confirmed())) return
  playSound(guessedRight() ? RIGHT : WRONG)
  state[Hats.Step] = 1
  repaint()
}

function finishDeal(): void {
  if (!guessedRight()) {
    state[Brain.Slips] = Math.min(state[Brain.Slips] + 1, 9)
    reseed()
    beginRound(0)
  } else if (state[Brain.Round] + 1 < ROUNDS[Level.Hats]) {
    beginRound(state[Brain.Round] + 1)
  } else {
    winGame()
  }
}

export function updateHats(): void {
  const heard = state[Hats.Heard]
  const step = state[Hats.Step]
  if (step) state[At.Lamps] = guessedRight() ? Lamp.Green : Lamp.Red
  if (heard < state[Hats.Statements]) {
    if (state[Brain.Timer] < SPEECH_TICKS * heard + SPEECH_TICKS / 2) return
    playSound(VOICES[state[Hats.First] ^ heard])
    state[Hats.Heard] = heard + 1
  } else if (!step) {
    choose()
  } else if (confirmed() || state[At.Pressed] & Button.Right) {
    state[Hats.Step] = Math.min(step + 1, REASONING_STEPS)
    if (step === REASONING_STEPS) finishDeal()
    else repaint()
  } else if (step > 1 && state[At.Pressed] & Button.Left) {
    state[Hats.Step] = step - 1
    repaint()
  }
}
