// Grows a maze with no loops, so that the gate stands on the only way to the exit.
import { randomBelow } from "../../../engine/random"
import { state } from "../../../engine/state"
import { bytes, image } from "../../../runtime"
import { Brain, Maze } from "../layout"
import { CELL_STEPS, MAZE_SHAPES } from "./art.data"

/** Work is counted in dead ends: opening a passage takes about as long as four. */
const WORK_PER_TICK = 54
const WORK_TO_CARVE = 4
const SURVEYS_PER_TICK = 50
/** In cells. A key that lies on the way, or just beside it, would be no puzzle. */
const SHORTEST_DETOUR = 2
/** In cells. A maze with no such turning has its key where it began to grow, and starts this far on. */
const STEP_BACK = 3

export const walls = image(29, 15, 1, state, Maze.Walls)

// Cells are the tiles with odd coordinates, numbered column × 8 + row with an empty column on either side.
/** One for a cell that is yet to be reached. */
const solid = bytes(128)
/** One more than the distance from the start. */
const depth = bytes(128)
const parent = bytes(128)
/** The cells in the order reached, so parents come first. */
const order = bytes(98)
/** While carving, the cells that may still branch; then each cell's distance from the way out. */
const scratch = bytes(128)

let reached = 0
let growing = 0
/** Which of the growing cells is next. */
let index = 0
let surveyed = 0
let exit = 0
let gateDepth = 0
let key = 0
let laterStart = 0

/** Records the tile half-way between two cells. */
function place(at: number, cell: number, other: number): void {
  state[at] = (cell >> 3) + (other >> 3) - 1
  state[at + 1] = (cell & 7) + (other & 7) + 1
}

export function beginMaze(): void {
  state.blitAt(Maze.Columns, MAZE_SHAPES, Math.min(state[Brain.Round], 4) * 5, 5)
  const rows = state[Maze.Rows] >> 1
  state.fillAt(Maze.Walls, 58, 0xff)
  solid.fillAt(0, 128, 0)
  for (let column = state[Maze.Columns] >> 1; column > 0; column--) solid.fillAt(column * 8, rows, 1)
  const start = 8 + randomBelow(rows)
  place(Maze.Start, start, start)
  walls.set(1, state[Maze.Start + 1], 0)
  solid[start] = 0
  depth[start] = 1
  order[0] = scratch[0] = exit = key = start
  reached = growing = 1
  index = surveyed = 0
}

// Mostly carries on from the newest cell, for winding passages; now and then from any, for side turnings.
function carve(): void {
  let work = 0
  while (work < WORK_PER_TICK && growing) {
    const cell = scratch[index]
    const ways = solid[cell - 1] | (solid[cell + 1] << 1) | (solid[cell - 8] << 2) | (solid[cell + 8] << 3)
    if (!ways) {
      scratch[index] = scratch[--growing]
      index = growing - 1
      work++
      continue
    }
    const roll = randomBelow(0x4000)
    const next = cell + CELL_STEPS[ways * 8 + (roll & 7)] - 8
    solid[next] = 0
    depth[next] = depth[cell] + 1
    parent[next] = cell
    if (depth[next] > depth[exit]) exit = next
    scratch[growing++] = order[reached++] = next
    walls.set((next >> 3) + (cell >> 3) - 1, (next & 7) + (cell & 7) + 1, 0)
    walls.set((next >> 3) * 2 - 1, (next & 7) * 2 + 1, 0)
    index = roll & 0x38 ? growing - 1 : (roll >> 6) % growing
    work += WORK_TO_CARVE
  }
}

function markWayOut(): void {
  scratch.fillAt(0, 128, 1)
  scratch[order[0]] = 0
  gateDepth = depth[exit] - (depth[exit] >> 2)
  for (let cell = exit; depth[cell] > 1; cell = parent[cell]) {
    scratch[cell] = 0
    if (depth[cell] === gateDepth) place(Maze.Gate, cell, parent[cell])
    if (depth[cell] === STEP_BACK + 1) laterStart = cell
  }
  surveyed = 1
}

// The key goes at the end of the longest side turning before the gate.
function survey(): void {
  const end = Math.min(surveyed + SURVEYS_PER_TICK, reached)
  while (surveyed < end) {
    const cell = order[surveyed++]
    if (!scratch[cell]) continue
    const detour = scratch[parent[cell]] + 1
    scratch[cell] = detour
    if (detour > scratch[key] && depth[cell] - detour < gateDepth) key = cell
  }
}

export function growMaze(): boolean {
  if (growing) carve()
  else if (!surveyed) markWayOut()
  else survey()
  if (surveyed < reached) return false
  let extraCells = 2 * scratch[key]
  if (scratch[key] < SHORTEST_DETOUR) {
    key = order[0]
    place(Maze.Start, laterStart, laterStart)
    extraCells = STEP_BACK
  }
  place(Maze.Key, key, key)
  place(Maze.Exit, exit, exit)
  state.setAt(Maze.Fewest, "u16", 2 * (depth[exit] - 1 + extraCells))
  state.blitAt(Maze.X, state, Maze.Start, 2)
  state[Maze.PixelX] = state[Maze.Left] + state[Maze.X] * state[Maze.Tile]
  state[Maze.PixelY] = state[Maze.Top] + state[Maze.Y] * state[Maze.Tile]
  return true
}
