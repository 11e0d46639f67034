import { expect, test } from "vitest"
import { toHex } from "../../link/jacdac"
import { At, state } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { startBoard } from "../../toolchain/start-board"
import { STEPS, begin, runCount, step } from "./parity/script"

test("every game gives the same states in Node and in the VM, for random seeds and inputs", async () => {
  const board = await startBoard({ entry: "tests/games/parity/main.ts" })
  board.until(() => board.logs.at(-1) === "done", 120_000)
  const inVm = board.logs
    .filter((line) => line[0] === "=")
    .map((line) => line.slice(1))
    .join("")

  let at = 0
  for (let run = 0; run < runCount(); run++) {
    begin(run)
    let stepsInPlay = 0
    for (let count = 0; count < STEPS; count++, at += 2 * At.End) {
      step()
      expect(inVm.slice(at, at + 2 * At.End), `run ${run}, step ${count}`).toBe(toHex(state))
      if (state[At.Screen] === Screen.Playing) stepsInPlay++
    }
    expect(stepsInPlay).toBeGreaterThan(STEPS / 4)
  }
})
