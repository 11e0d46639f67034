import { games } from "../../shared/engine/game"
import { At, Button, Pointer, state } from "../../shared/engine/state"
import { Brain, Phase } from "../../shared/games/brain/layout"
import { bootConsole, openScreen, tick } from "../../shared/shell/console"
import { Screen } from "../../shared/shell/screens"

export const BRAIN_GAME = games.findIndex((game) => game.id === "brain")

export function hold(buttons, ticks) {
  for (let count = 0; count < ticks; count++) tick(buttons, 0)
}

export function tap(button, rest = 6) {
  hold(button, 2)
  hold(0, rest)
}

export function point(kind, x, y) {
  state.set([kind, x, y], At.Pointer)
  tick(0, 0)
  state[At.Pointer] = Pointer.Still
}

export function waitFor(phase) {
  for (let count = 0; state[Brain.Phase] !== phase; count++) {
    if (count > 600) throw new Error(`The game never reached ${Phase[phase]}`)
    tick(0, 0)
  }
}

/** Boots the console in Node, as far as the level picker. */
export function openBrainGame(entropy = 1) {
  bootConsole(entropy)
  openScreen(Screen.Instructions, BRAIN_GAME)
  tap(Button.A)
}

/** From a new picker into a round, counted from one. */
export function openRound(level, round, entropy = 1) {
  openBrainGame(entropy)
  for (let count = 0; count < level; count++) tap(Button.Right)
  for (let count = 1; count < round; count++) tap(Button.Up)
  tap(Button.A)
  tap(Button.A)
  waitFor(Phase.Playing)
  hold(0, 2)
}
