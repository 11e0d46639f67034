import { expect, test } from "vitest"
import { measurePuzzles } from "../../benchmarks/puzzles"
import { At } from "../../shared/engine/state"
import { HAT_ART } from "../../shared/games/brain/hats/art.data"
import { Brain, Level, Phase } from "../../shared/games/brain/layout"
import { generatePuzzle, readDeal, readMaze } from "../../shared/host/brain-puzzles"
import { Screen } from "../../shared/shell/screens"
import { describeOnCores } from "../support/cores"
import { mirrored } from "../../simulator/mirrored"
import { answer, deduce, pickOddOne, seeDeal, seeMaze, shows, showsResult, waitForPuzzle, walk } from "./bot"

async function atPicker(start, options = {}) {
  const board = await start(options)
  board.untilMenu()
  for (const button of ["down", "down", "a", "a"]) board.tap(button)
  return board
}

describeOnCores("The Brain Game", (start) => {
  test("a bot finishes all three levels by the LCD and the button pins alone", async () => {
    const board = await atPicker(start)
    for (const [rounds, play] of [
      [5, (round) => walk(board, seeMaze(board, round))],
      [6, () => pickOddOne(board)],
    ]) {
      board.tap("a")
      for (let round = 0; round < rounds; round++) {
        board.tap("a")
        waitForPuzzle(board)
        play(round)
        expect(showsResult(board)).toBe(true)
        expect(board.lamps.green).toBe(true)
      }
    }
    board.tap("a")
    board.tap("a")
    waitForPuzzle(board)
    expect(deduce(seeDeal(board))).toBe("black")
    expect(answer(board, "white")).toBe("red")
    for (let round = 0; round < 3; round++) {
      waitForPuzzle(board)
      expect(answer(board, deduce(seeDeal(board)))).toBe("green")
    }
    board.until(() => shows(board, HAT_ART[3], 102, 50))
    board.run(1600)
    board.tap("a")

    // Only now does a cable go in, to read the result and what is remembered after a power cut.
    const mirror = mirrored(board)
    expect(mirror.screen()).toBe(Screen.Initials)
    expect(mirror.state.getAt(At.Score, "u16")).toBeGreaterThan(500 + 6 * 90 + 299)
    board.run(1000)
    const later = mirrored(await atPicker(start, { flashStore: board.core.flashStore() }))
    const best = [...later.state.subarray(Brain.Progress + 3, Brain.Progress + 15)]
    expect(best.slice(0, 5)).toEqual([100, 100, 100, 100, 100])
    expect(best.at(-1)).toBe(75)
  }, 300_000)

  test("the LCD shows the puzzles that Node generates from the board's seed", async () => {
    const board = await atPicker(start, { seed: 7 })
    const mirror = mirrored(board)
    const seed = () => mirror.state.getAt(Brain.Seed, "i32")
    for (const button of ["down", "a", "a"]) board.tap(button)
    waitForPuzzle(board)
    generatePuzzle(Level.Maze, seed(), 5)
    expect(seeMaze(board, 4)).toEqual(readMaze())

    for (const button of ["b", "down", "down", "a", "left", "a", "a"]) board.tap(button)
    for (let round = 1; round <= 3; round++) {
      waitForPuzzle(board)
      const seen = seeDeal(board)
      generatePuzzle(Level.Hats, seed(), round)
      const deal = readDeal()
      expect(seen).toEqual({ supply: deal.supply, hats: deal.hats.slice(0, 2), statements: deal.statements })
      answer(board, deal.answer)
    }
    expect(mirror.state[Brain.Phase]).toBe(Phase.Ending)
  }, 60_000)

  test("the largest maze is ready within 300 ms", async () => {
    const { worstMillis } = await measurePuzzles(start)
    expect(worstMillis).toBeGreaterThan(50)
    expect(worstMillis).toBeLessThanOrEqual(300)
  }, 60_000)
})
