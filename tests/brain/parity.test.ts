import { expect, test } from "vitest"
import { toHex } from "../../link/jacdac"
import { state } from "../../shared/engine/state"
import { Brain, Maze } from "../../shared/games/brain/layout"
import { generatePuzzle } from "../../shared/host/brain-puzzles"
import { TIMEOUT, pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"

const SEEDS = pick(100, 10_000)
const LINES_PER_PUZZLE = 3

test(
  `Node and the VM give the same puzzles for ${SEEDS} seeds of each level`,
  async () => {
    const board = await startBoard({ entry: "tests/brain/parity/main.ts" })
    const lines = []
    board.core.onLog((line) => line[0] === "=" && lines.push(line.slice(1)))
    for (let count = 0; count < 3 * SEEDS; count++) {
      board.until(() => lines.length >= LINES_PER_PUZZLE)
      const [name, ...inVm] = lines.splice(0, LINES_PER_PUZZLE)
      const [level, round, seed] = name.split(" ").map(Number)
      state.fill(0)
      generatePuzzle(level, seed, round)
      expect([level, inVm.join("")], name).toEqual([
        count % 3,
        toHex(state.subarray(Brain.Puzzle, Maze.Walls + 58)),
      ])
    }
  },
  TIMEOUT,
)
