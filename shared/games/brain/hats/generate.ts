// Deals hats at random until the solver finds a fair puzzle. A world says who wears white, a bit each, so
// there are eight, and a set of worlds is one byte.
import { randomBelow } from "../../../engine/random"
import { state } from "../../../engine/state"
import { Brain, Hats, Reason } from "../layout"
import { BOXES, BOX_COUNT } from "./art.data"

const TRIES_PER_TICK = 10
const PLAYER = 4
const PLAYER_IN_BLACK = 0x0f

let answer = 0
/** Whether the statements alone must leave the answer open, so that the player has to look as well. */
let mustLook = false

export function beginDeal(): void {
  const later = state[Brain.Round] > 0
  // The classic's answer is always black, so later deals lean towards white.
  answer = later && randomBelow(12) < 7 ? PLAYER : 0
  mustLook = later && randomBelow(4) <= Math.min(state[Brain.Round], 2)
}

/** The worlds in which `speaker` cannot tell their hat: those that stay possible with it changed. */
function unsureWorlds(worlds: number, speaker: number): number {
  const inBlack = speaker ? 0x33 : 0x55
  const pairs = worlds & inBlack & (worlds >> (speaker + 1))
  return pairs | (pairs << (speaker + 1))
}

/** Works out what each speaker truthfully says, and whether that is what settles the player's hat. */
function solveDeal(allowed: number): boolean {
  const world = state[Hats.World]
  const real = 1 << world
  const rival = 1 << (world ^ PLAYER)
  if (!(allowed & real) || !(allowed & rival)) return false
  let worlds = allowed
  for (let turn = 0; turn < state[Hats.Statements]; turn++) {
    const speaker = state[Hats.First] ^ turn
    const unsure = unsureWorlds(worlds, speaker)
    const knows = !(unsure & real)
    state[Hats.Knows + turn] = knows ? 1 : 0
    if (worlds & rival) {
      const byCounting = !(unsureWorlds(allowed, speaker) & rival)
      state[Hats.Clue] = turn
      state[Hats.Reason] = knows ? Reason.WouldNotKnow : byCounting ? Reason.WouldCount : Reason.WouldInfer
    }
    worlds = knows ? worlds & ~unsure : unsure
  }
  const open = (worlds & PLAYER_IN_BLACK) !== 0 && worlds > PLAYER_IN_BLACK
  return !(worlds & rival) && open === mustLook
}

export function tryDeals(): boolean {
  const classic = state[Brain.Round] === 0
  for (let attempt = 0; attempt < TRIES_PER_TICK; attempt++) {
    const roll = randomBelow(32 * BOX_COUNT)
    const box = classic ? 0 : (roll >> 5) * 3
    state.blitAt(Hats.Blacks, BOXES, box, 2)
    state[Hats.World] = (roll & 3) | answer
    state[Hats.First] = classic ? 0 : (roll >> 2) & 1
    state[Hats.Statements] = classic || roll & 24 ? 2 : 1
    if (solveDeal(BOXES[box + 2])) return true
  }
  return false
}
