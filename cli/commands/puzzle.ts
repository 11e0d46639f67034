import { Argument, Command, InvalidArgumentError, Option } from "commander"
import type { MazePuzzle } from "../../shared/host/brain-puzzles"

interface Options {
  seed: number
  round: number
  count: number
  json?: boolean
  answers?: boolean
}

const LAST_SEED = 0x7fffffff
const LAST_ROUND = 99
const MOST_PUZZLES = 100_000

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
    }
    return Number(text)
  }
}

/** Two characters to a tile, so that the maze prints about square. */
const WIDE_TILES: Record<string, string> = { "#": "##", ".": "  ", S: "S ", K: "K ", G: "G ", E: "E " }

function mazeSheet({ rows }: MazePuzzle): string[] {
  return [
    "Walk from S to the exit E. The gate G opens only once you have picked up the key K.",
    "",
    ...rows.map((row) => {
      let line = ""
      for (const tile of row) line += WIDE_TILES[tile]
      return line
    }),
  ]
}

function dealSheet(clues: string[], names: string[]): string[] {
  return [
    `${names.join(", ")} and you each wear a hat from a box. Nobody sees their own hat or those left over.`,
    "Everyone knows what the box held, sees the other two, reasons perfectly and tells the truth.",
    "",
    ...clues.map((clue) => `  ${clue}`),
    "",
    "What colour is your hat?",
  ]
}

async function printPuzzles(kind: "maze" | "hats", options: Options): Promise<void> {
  const { cluesOf, generatePuzzle, readDeal, readMaze, readReasoning, readFewestSteps } =
    await import("../../shared/host/brain-puzzles")
  const { NAMES } = await import("../../shared/games/brain/hats/art.data")
  const { Level } = await import("../../shared/games/brain/layout")
  const { seed: first, round, count, json, answers } = options
  if (first + count - 1 > LAST_SEED)
    throw new Error(`--seed and --count run past the last seed, ${LAST_SEED}`)

  const entries = Array.from({ length: count }, (_, index) => {
    const isMaze = kind === "maze"
    generatePuzzle(isMaze ? Level.Maze : Level.Hats, first + index, round)
    if (json) return JSON.stringify(isMaze ? readMaze() : readDeal())
    const lines = isMaze ? mazeSheet(readMaze()) : dealSheet(cluesOf(readDeal()), NAMES)
    if (answers)
      lines.push(
        "",
        ...(isMaze
          ? [`The fewest steps: ${readFewestSteps()}.`]
          : readReasoning().map((step, at) => `${at + 1}. ${step}`)),
      )
    return [
      `${isMaze ? "Reach the Exit" : "The Hats"}: seed ${first + index}, round ${round}`,
      ...lines,
    ].join("\n")
  })
  console.log(json ? `[\n${entries.join(",\n")}\n]` : entries.join("\n\n\n"))
}

export const command: Command = new Command("puzzle")
  .description("print the Brain Game's puzzles, just as the board generates them")
  .addArgument(new Argument("<maze|hats>", "which level").choices(["maze", "hats"]))
  .option(
    "--seed <number>",
    "the first puzzle's seed; the board shows it before each round",
    wholeNumber(0, LAST_SEED),
    1,
  )
  .option(
    "--round <number>",
    "mazes grow up to round 5; round 1 of the hats is the classic",
    wholeNumber(1, LAST_ROUND),
    1,
  )
  .option("--count <number>", "how many puzzles, from consecutive seeds", wholeNumber(1, MOST_PUZZLES), 1)
  .addOption(new Option("--answers", "add the fewest steps, or the reasoning").conflicts("json"))
  .option("--json", "print an array for a program to read")
  .action(printPuzzles)
