// The Brain Game's puzzles as plain objects, for the command line and the dashboard.
import { state } from "../engine/state"
import { seedPuzzle } from "../games/brain/flow"
import { NAMES } from "../games/brain/hats/art.data"
import { reasoning } from "../games/brain/hats/reasoning"
import { Brain, Hats, type Level, Maze, REASONING_STEPS } from "../games/brain/layout"
import { PUZZLES } from "../games/brain/levels"
import { walls } from "../games/brain/maze/generate"

export type HatColour = "black" | "white"

export interface MazePuzzle {
  rows: string[]
}

export interface Deal {
  supply: Record<HatColour, number>
  /** The player's is last. */
  hats: HatColour[]
  statements: { speaker: number; knows: boolean }[]
  answer: HatColour
}

/** Runs the board's own generator into `state`, and returns the ticks that it took. Rounds count from one. */
export function generatePuzzle(level: Level, seed: number, round: number): number {
  state.setAt(Brain.Seed, "i32", seed)
  state[Brain.Level] = level
  state[Brain.Round] = round - 1
  seedPuzzle()
  PUZZLES[level].begin()
  let ticks = 2
  while (!PUZZLES[level].generate()) ticks++
  return ticks
}

export function readMaze(): MazePuzzle {
  const rows = Array.from({ length: state[Maze.Rows] }, (_, y) => {
    let row = ""
    for (let x = 0; x < state[Maze.Columns]; x++) row += walls.get(x, y) ? "#" : "."
    return row
  })
  const places = { S: Maze.Start, K: Maze.Key, G: Maze.Gate, E: Maze.Exit }
  for (const [letter, at] of Object.entries(places)) {
    const [x, y] = [state[at], state[at + 1]]
    rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1)
  }
  return { rows }
}

export function readDeal(): Deal {
  const hats = [0, 1, 2].map((person): HatColour => ((state[Hats.World] >> person) & 1 ? "white" : "black"))
  return {
    supply: { black: state[Hats.Blacks], white: state[Hats.Whites] },
    hats,
    statements: Array.from({ length: state[Hats.Statements] }, (_, turn) => ({
      speaker: state[Hats.First] ^ turn,
      knows: state[Hats.Knows + turn] === 1,
    })),
    answer: hats[2],
  }
}

/** All that the player knows of a deal, a sentence each: the box, the hats in sight, then what is said. */
export function cluesOf({ supply, hats, statements }: Deal): string[] {
  return [
    `The box held ${supply.black + supply.white} hats, ${supply.black} black and ${supply.white} white.`,
    `You see that ${NAMES[0]}'s hat is ${hats[0]} and ${NAMES[1]}'s is ${hats[1]}.`,
    ...statements.map(
      ({ speaker, knows }, turn) =>
        `${turn ? "Then " : ""}${NAMES[speaker]} says: "I ${knows ? "" : "don't "}know the colour of my hat."`,
    ),
  ]
}

export function readFewestSteps(): number {
  return state.getAt(Maze.Fewest, "u16")
}

export function readReasoning(): string[] {
  return Array.from({ length: REASONING_STEPS }, (_, step) => reasoning(step + 1).join(" "))
}
