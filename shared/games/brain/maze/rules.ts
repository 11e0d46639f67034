import { playSound } from "../../../engine/audio"
import { At, Button, Pointer, state } from "../../../engine/state"
import { idiv } from "../../../runtime"
import { solve } from "../flow"
import { BAR_HEIGHT, Brain, Maze, Quest } from "../layout"
import { KEY, UNLOCK, WRONG } from "../sounds.data"
import { walls } from "./generate"

const STEP_TICKS = 6
/** A shorter press is one step; a longer one keeps walking. */
const TAP_TICKS = 11
const DIRECTIONS = 15
const MOST_STEPS = 999

let stepX = 0
let stepY = 0
let ticksLeft = 0
let heldTicks = 0
/** A press that came during a step. */
let queued = 0
/** The tile that was clicked, while the walker heads for it; otherwise -1. */
let goalX = -1
let goalY = 0

function isAt(place: number, x: number, y: number): boolean {
  return state[place] === x && state[place + 1] === y
}

function tryStep(dx: number, dy: number): boolean {
  const x = state[Maze.X] + dx
  const y = state[Maze.Y] + dy
  const quest = state[Maze.Quest]
  if (dx === dy || walls.get(x, y)) return false
  if (quest < Quest.Exit && isAt(Maze.Gate, x, y)) {
    if (quest !== Quest.Gate) {
      if (quest === Quest.Key || queued) playSound(WRONG)
      state[Maze.Quest] = Quest.Locked
      return false
    }
    state[Maze.Quest] = Quest.Exit
    playSound(UNLOCK)
  } else if (quest < Quest.Gate && isAt(Maze.Key, x, y)) {
    state[Maze.Quest] = Quest.Gate
    playSound(KEY)
  }
  state[Maze.X] = x
  state[Maze.Y] = y
  state[Maze.Pose] = (dx ? (dx < 0 ? 2 : 0) : state[Maze.Pose] & 2) + ((x + y) & 1)
  state.setAt(Maze.Steps, "u16", Math.min(state.getAt(Maze.Steps, "u16") + 1, MOST_STEPS))
  stepX = dx
  stepY = dy
  ticksLeft = STEP_TICKS
  return true
}

function followStick(buttons: number): void {
  const dx = buttons & Button.Left ? -1 : buttons & Button.Right ? 1 : 0
  const dy = buttons & Button.Up ? -1 : buttons & Button.Down ? 1 : 0
  goalX = -1
  // With two directions down, turning comes before going straight on.
  if (stepX ? tryStep(0, dy) || tryStep(dx, 0) : tryStep(dx, 0) || tryStep(0, dy)) return
  // A turn that is held one tile early still takes the corner.
  const across = stepX ? dy : dx
  if (!queued && across && !walls.get(state[Maze.X] + (stepX || dx), state[Maze.Y] + (stepY || dy))) {
    tryStep(stepX, stepY)
  }
}

// Only ever steps nearer, so a click cannot solve the maze for the player.
function followPointer(): void {
  const dx = goalX - state[Maze.X]
  const dy = goalY - state[Maze.Y]
  const signX = dx < 0 ? -1 : dx ? 1 : 0
  const signY = dy < 0 ? -1 : dy ? 1 : 0
  if (!((dx * signX > dy * signY && tryStep(signX, 0)) || tryStep(0, signY) || tryStep(signX, 0))) goalX = -1
}

export function updateMaze(): void {
  if (state[Brain.Timer] === 1) {
    stepX = stepY = ticksLeft = heldTicks = queued = 0
    goalX = -1
  }
  const held = state[At.Held] & DIRECTIONS
  const tile = state[Maze.Tile]
  heldTicks = held ? heldTicks + 1 : 0
  queued = state[At.Pressed] & DIRECTIONS || queued
  if (state[At.Pointer] === Pointer.Clicked && state[At.PointerY] >= BAR_HEIGHT) {
    goalX = idiv(Math.max(state[At.PointerX] - state[Maze.Left], 0), tile)
    goalY = idiv(state[At.PointerY] - state[Maze.Top], tile)
  }
  if (!ticksLeft) {
    if (queued || heldTicks > TAP_TICKS) followStick(queued || held)
    else if (goalX >= 0) followPointer()
    queued = 0
    if (!ticksLeft) return
  }
  ticksLeft--
  const behind = idiv(ticksLeft * tile, STEP_TICKS)
  state[Maze.PixelX] = state[Maze.Left] + state[Maze.X] * tile - stepX * behind
  state[Maze.PixelY] = state[Maze.Top] + state[Maze.Y] * tile - stepY * behind
  if (!ticksLeft && isAt(Maze.Exit, state[Maze.X], state[Maze.Y])) {
    solve(idiv(100 * state.getAt(Maze.Fewest, "u16"), state.getAt(Maze.Steps, "u16")))
  }
}
