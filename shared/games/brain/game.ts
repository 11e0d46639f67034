import { addGame } from "../../engine/game"
import { ALL_STRIPS } from "../../engine/screen"
import { At, Button, Lamp, Pointer, Request, state } from "../../engine/state"
import { Bytes } from "../../runtime"
import { INTERLUDE_TICKS, drawEnding, drawInterlude, drawStars } from "./ceremony"
import { beginPlay, confirmed, enter, moveOn, openPicker, reseed, seedPuzzle } from "./flow"
import { BAR_HEIGHT, Brain, HOME_WIDTH, Phase } from "./layout"
import { PUZZLES } from "./levels"
import { drawPicker, updatePicker } from "./picker"
import { COVER, DEMO, INSTRUCTIONS } from "./screens.data"
import { PONDERING } from "./sounds.data"

// A press that was meant for the puzzle must not dismiss its result.
const RESULT_TICKS = 20
const SHORTEST_ENDING = 90
const LONGEST_ENDING = 900

let generated = false
let endingTicks = 0

function updateInterlude(timer: number): void {
  const puzzle = PUZZLES[state[Brain.Level]]
  if (timer === 0) {
    seedPuzzle()
    puzzle.begin()
    generated = false
  } else if (!generated) {
    // The mascot sets off when the puzzle is ready, so its run and the generator never share a frame.
    generated = puzzle.generate()
    if (!generated) state[Brain.Timer] = 1
  } else if (timer >= INTERLUDE_TICKS) {
    enter(Phase.Playing)
  }
}

function wantsPicker(betweenRounds: boolean): boolean {
  if (betweenRounds && state[At.Pressed] & Button.Up) return true
  return (
    state[At.Pointer] === Pointer.Clicked &&
    state[At.PointerX] < HOME_WIDTH &&
    state[At.PointerY] < BAR_HEIGHT
  )
}

function update(): void {
  const phase = state[Brain.Phase]
  const timer = state[Brain.Timer]
  state[Brain.Timer] = timer === 255 ? 128 : timer + 1
  state[At.Lamps] = 0
  if (phase === Phase.Picker) {
    updatePicker()
  } else if (phase === Phase.Interlude) {
    updateInterlude(timer)
  } else if (phase === Phase.Ending) {
    endingTicks = timer ? endingTicks + 1 : 0
    if (endingTicks > (confirmed() ? SHORTEST_ENDING : LONGEST_ENDING)) state[At.Request] = Request.Finish
  } else if (wantsPicker(phase === Phase.Solved && timer >= RESULT_TICKS)) {
    reseed()
    openPicker()
  } else if (phase === Phase.Playing) {
    PUZZLES[state[Brain.Level]].update()
  } else if (timer >= RESULT_TICKS && confirmed()) {
    moveOn()
  }
  if (state[Brain.Phase] >= Phase.Solved) state[At.Lamps] = Lamp.Green
}

function draw(fresh: boolean): number {
  const phase = state[Brain.Phase]
  let changed = 0
  if (phase === Phase.Picker) changed = drawPicker(fresh)
  else if (phase === Phase.Interlude) changed = drawInterlude(fresh)
  else if (phase === Phase.Ending) changed = drawEnding(fresh)
  else if (fresh || phase === Phase.Playing) changed = PUZZLES[state[Brain.Level]].draw(fresh)
  if (phase === Phase.Solved) changed = drawStars(fresh)
  return fresh ? ALL_STRIPS : changed
}

function instructions(): Bytes {
  return INSTRUCTIONS[state[Brain.Phase] === Phase.Picker ? 0 : state[Brain.Level] + 1]
}

addGame({
  id: "brain",
  title: "THE BRAIN GAME",
  ignoresCard: true,
  modes: ["All levels"],
  cover: COVER,
  music: PONDERING,
  demo: DEMO,
  instructions,
  start: beginPlay,
  update,
  draw,
})
