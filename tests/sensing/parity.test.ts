import { expect, test } from "vitest"
import { startBoard } from "../../toolchain/start-board"
import { STEPS, begin, step } from "./parity/script"

// The filters work in fractions, where the board differs most from Node, and most of their tests run in Node.
test("the lane tracker and the hit detector decide the same in Node and in the VM", async () => {
  const board = await startBoard({ entry: "tests/sensing/parity/main.ts" })
  board.until(() => board.logs.at(-1) === "done", 300_000)
  begin()
  const inNode = Array.from({ length: STEPS }, () => `=${step()}`)
  expect(inNode.filter((line) => /\/ [1-7]/.test(line)).length).toBeGreaterThan(20)
  expect(board.logs.filter((line) => line[0] === "=")).toEqual(inNode)
})
