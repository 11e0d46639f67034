import { expect, test } from "vitest"
import { Screen } from "../../shared/shell/screens"
import { startBoard } from "../../toolchain/start-board"
import { mirrored } from "../../simulator/mirrored"
import { TIMEOUT, pick } from "./length"
import { expectAlive, visitor } from "./visitor"

async function openBooth(options) {
  const board = await startBoard(options)
  board.gallery.plug()
  board.untilMenu()
  const watch = mirrored(board)
  return { board, watch, ...visitor(board, watch, options.seed) }
}

test(
  "a day of random visitors: no crash, no stuck screen, no heap growth",
  { timeout: TIMEOUT },
  async () => {
    const { board, watch, play, seen } = await openBooth({ seed: 1 })
    const live = []
    for (let spell = 0; spell < 16; spell++) {
      play(pick(15, 1800))
      expectAlive(board, watch)
      live.push(board.core.heap.liveBytes)
    }
    // What is in use at the menu varies with where the collector happens to interrupt it.
    expect(Math.min(...live.slice(-4))).toBeLessThan(Math.max(...live.slice(0, 8)) + 256)
    const names = [...seen].map((screen) => Screen[screen]).join()
    expect(seen.size, names).toBeGreaterThanOrEqual(pick(7, Screen.Fault))
    expect(seen).not.toContain(Screen.Fault)
  },
)

test.each([
  ["microseconds wrap", 2 ** 32 / 1000],
  ["milliseconds pass 31 bits", 2 ** 31],
  ["milliseconds wrap", 2 ** 32],
])("play goes on when the runtime's %s", { timeout: TIMEOUT }, async (_, millis) => {
  const { board, watch, play } = await openBooth({ seed: 2, uptimeMillis: Math.floor(millis) - 8000 })
  play(pick(12, 120))
  expectAlive(board, watch)
})
