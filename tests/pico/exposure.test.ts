// Each save opens the runtime's format window once, so the firmware's share of the risk is how often it saves.
import { expect, it } from "vitest"
import { Screen } from "../../shared/shell/screens"
import { playTrial, startTrial } from "../console/player"

const LOOK_MICROS = 100_000

it("a top-five score is saved twice, and a lower one or an idle minute not at all", async () => {
  const player = await startTrial()
  const { core, run } = player.board
  let [store, saves] = [core.flashStore(), 0]
  const look = () => {
    if (Buffer.compare(store, (store = core.flashStore()))) saves++
    core.at(core.now() + LOOK_MICROS, look)
  }
  const savesDuring = (action) => {
    saves = 0
    action()
    run(1500)
    return saves
  }
  const signedScore = () => {
    playTrial(player, 2)
    run(1500)
    player.press("down", "down", "a", "down", "a", "up", "a")
  }
  look()

  expect(Array.from({ length: 5 }, () => savesDuring(signedScore))).toEqual([2, 2, 2, 2, 2])
  expect(savesDuring(() => playTrial(player, 1))).toBe(0)
  player.open(Screen.Menu)
  expect(savesDuring(() => run(60_000))).toBe(0)
})
