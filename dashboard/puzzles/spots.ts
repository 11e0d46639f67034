// The parts of the screen that answer to a click, so that they can light up before the board has heard.
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import { At, state } from "../../shared/engine/state"
import {
  Answer,
  BAR_HEIGHT,
  Brain,
  Card,
  HOME_WIDTH,
  Hats,
  Level,
  Maze,
  Odd,
  Phase,
  REACH,
  THING_COUNT,
} from "../../shared/games/brain/layout"
import { walls } from "../../shared/games/brain/maze/generate"
import { roundsLeft } from "../../shared/games/brain/picker"
import { LEVELS } from "../../shared/games/brain/words"
import { Screen } from "../../shared/shell/screens"

/** In the LCD's pixels. */
export interface Spot {
  x: number
  y: number
  width: number
  height: number
}

const spot = (x: number, y: number, width: number, height: number): Spot => ({ x, y, width, height })
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const WHOLE_SCREEN = spot(0, 0, WIDTH, HEIGHT)
export const HOME = spot(0, 0, HOME_WIDTH, BAR_HEIGHT)
export const CARDS = LEVELS.map((_, level) => spot(level * Card.Pitch + 3, 20, Card.Pitch - 6, 100))
export const ANSWERS = times(2, (choice) =>
  spot(Answer.Left + choice * Answer.Width, Answer.Top, Answer.Width, Answer.Height),
)
const ROUNDS = [Level.Maze, Level.Odd].flatMap((level) =>
  times(LEVELS[level].rounds, (round) =>
    spot(roundsLeft(level) + round * Card.RoundPitch, Card.RoundsTop, Card.RoundPitch, Card.RoundsHeight),
  ),
)

function floorTiles(): Spot[] {
  const tile = state[Maze.Tile]
  return times(state[Maze.Rows], (y) =>
    times(state[Maze.Columns], (x) =>
      walls.get(x, y) ? [] : spot(state[Maze.Left] + x * tile, state[Maze.Top] + y * tile, tile, tile),
    ),
  ).flat(2)
}

function things(): Spot[] {
  return times(THING_COUNT, (thing) =>
    spot(state[Odd.Xs + thing] - REACH, state[Odd.Ys + thing] - REACH, 2 * REACH + 1, 2 * REACH + 1),
  )
}

function answers(): Spot[] {
  if (state[Hats.Heard] < state[Hats.Statements]) return []
  return state[Hats.Step] ? [WHOLE_SCREEN] : ANSWERS
}

/** Where two overlap, the first counts. */
export function readSpots(): Spot[] {
  const phase: Phase = state[Brain.Phase]
  if (state[At.Screen] !== Screen.Playing || phase === Phase.Interlude) return []
  if (phase === Phase.Picker) return [...ROUNDS, ...CARDS]
  if (phase === Phase.Ending) return [WHOLE_SCREEN]
  return [
    HOME,
    ...(phase === Phase.Solved ? [WHOLE_SCREEN] : [floorTiles, things, answers][state[Brain.Level]]()),
  ]
}

export function spotAt(spots: Spot[], point?: { x: number; y: number }): Spot | undefined {
  return (
    point &&
    spots.find(
      ({ x, y, width, height }) =>
        point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    )
  )
}
