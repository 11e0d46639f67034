import { spawnSync } from "node:child_process"
import { expect, test } from "vitest"
import { Level } from "../../shared/games/brain/layout"
import { generatePuzzle, readDeal, readMaze } from "../../shared/host/brain-puzzles"

const puzzle = (words) =>
  spawnSync("node", ["bin/sideshow.js", "puzzle", ...words.split(" ")], { encoding: "utf8" })

test("JSON is an array of the board's puzzles, from consecutive seeds", () => {
  const mazes = JSON.parse(puzzle("maze --seed 41 --round 5 --count 2 --json").stdout)
  expect(mazes).toEqual([41, 42].map((seed) => generatePuzzle(Level.Maze, seed, 5) && readMaze()))
  const deals = JSON.parse(puzzle("hats --seed 0 --round 2 --json").stdout)
  expect(deals).toEqual([generatePuzzle(Level.Hats, 0, 2) && readDeal()])
  expect(Object.keys(deals[0])).toEqual(["supply", "hats", "statements", "answer"])
}, 30_000)

test("a handout gives the answer only on request", () => {
  const handout = puzzle("hats").stdout
  expect(handout).toContain("The box held 5 hats, 3 black and 2 white")
  expect(handout).not.toContain("It must be")
  expect(puzzle("hats --answers").stdout).toContain("It must be black.")
}, 30_000)

test.each([
  ["maze --round 0", "from 1 to 99"],
  ["maze --seed 2147483647 --count 2", "past the last seed"],
  ["riddle", "maze, hats"],
  ["hats --count 100001", "from 1 to 100000"],
  ["hats --jsno", "unknown option"],
])(
  "%s is refused in one line, with the cause",
  (words, cause) => {
    const { status, stdout, stderr } = puzzle(words)
    expect([status, stdout]).toEqual([1, ""])
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)])
  },
  30_000,
)
