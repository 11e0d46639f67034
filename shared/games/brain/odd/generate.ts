import { randomBelow } from "../../../engine/random"
import { state } from "../../../engine/state"
import { Brain, Odd, THING_COUNT } from "../layout"
import { EASY_SCENES, SCENE_BYTES, SCENE_COUNT, SCENE_TABLE } from "./scenes.data"

const EASY_ROUNDS = 4
const KINDS = 2 * THING_COUNT
const ODD_KINDS = KINDS + 3

/** Fills a scene with things that belong: four of each kind, so that none of them stands alone. */
export function beginPicture(): void {
  // Counting on from the seed shows a different scene in every round of a play.
  const turn = state.getAt(Brain.Seed, "u16") + state[Brain.Round]
  const scene =
    state[Brain.Round] < EASY_ROUNDS ? turn % EASY_SCENES : EASY_SCENES + (turn % (SCENE_COUNT - EASY_SCENES))
  const row = scene * SCENE_BYTES
  state[Odd.Scene] = scene
  state.blitAt(Odd.Xs, SCENE_TABLE, row, 2 * THING_COUNT)
  for (let thing = 0; thing < THING_COUNT; thing++) {
    const swap = Odd.Sprites + randomBelow(thing + 1)
    state[Odd.Sprites + thing] = state[swap]
    state[swap] = SCENE_TABLE[row + KINDS + (thing % 3)]
  }
}

export function plantOddThing(): boolean {
  for (let at = Odd.Xs; at < Odd.Xs + THING_COUNT; at++) state[at] = state[at] + randomBelow(7) - 3
  const variant = randomBelow(3)
  const answer = randomBelow(THING_COUNT)
  state[Odd.Variant] = variant
  state[Odd.Answer] = answer
  state[Odd.Sprites + answer] = SCENE_TABLE[state[Odd.Scene] * SCENE_BYTES + ODD_KINDS + variant]
  state[Odd.X] = 120
  state[Odd.Y] = 74
  return true
}
