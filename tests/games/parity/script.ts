// Compiled for the board and imported by Node: the same random inputs go through the same console.
import { games } from "../../../shared/engine/game"
import { At, Button, Pointer, Steering, state } from "../../../shared/engine/state"
import { imul } from "../../../shared/runtime"
import { bootConsole, openScreen, tick } from "../../../shared/shell/console"
import { Screen } from "../../../shared/shell/screens"

export const ROUNDS = 3
export const STEPS = 120
const TICKS_PER_STEP = 8

let dice = 1

function roll(sides: number): number {
  dice = imul(dice, 1103515245) ^ 12345
  return (dice >>> 16) % sides
}

export function runCount(): number {
  return games.length * ROUNDS
}

export function begin(run: number): void {
  dice = run * 7919 + 1
  bootConsole(dice)
  openScreen(Screen.Instructions, run % games.length)
  state[At.Mode] = run % games[state[At.Game]].modes.length
  // Some runs have sensors, and the others are played with the stick.
  state[At.Steering] = run & 1 ? Steering.Tracking : Steering.Absent
  state[At.Gallery] = run & 1 ? 7 : 0
}

export function step(): void {
  const held = roll(16) | (roll(3) ? 0 : Button.A)
  state[At.Lane] = roll(3)
  state[At.Depth] = roll(2) * roll(256)
  state[At.Standing] = state[At.Raised]
  state[At.Hits] = roll(8) & state[At.Standing] & state[At.Gallery]
  state[At.Pointer] = roll(8) ? Pointer.Still : roll(3)
  state[At.PointerX] = roll(240)
  state[At.PointerY] = roll(135)
  for (let count = 0; count < TICKS_PER_STEP; count++) {
    tick(held, 0)
    state[At.Hits] = 0
    state[At.Pointer] = Pointer.Still
  }
}
