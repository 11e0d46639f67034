import fc from "fast-check"
import { expect, test } from "vitest"
import { RuntimeClient } from "../../flash/runtime-client"
import { bytesOf } from "../../shared/assets/pack"
import { At, Setting } from "../../shared/engine/state"
import { GAME_RECORD_BYTES, Verdict, judge, seal } from "../../shared/protocol/saves"
import { Screen } from "../../shared/shell/screens"
import { TRIAL, playTrial, settingRow, startTrial, table } from "./player"

const KEY = "game.trial"

const withStore = (board, work) =>
  RuntimeClient.use(board.core.usb, { sleep: (millis) => board.run(millis), halt: false }, work)

function powerCycle({ board }) {
  board.run(1500)
  return startTrial({ flashStore: board.core.flashStore() })
}

function topFive(player) {
  player.open(Screen.Scores, TRIAL)
  return table(player.watch)
}

async function playedOn() {
  const player = await startTrial()
  settingRow(player, "Sounds")
  player.press("a")
  playTrial(player, 3)
  player.board.run(1500)
  return player
}

test("scores, settings and progress survive a power cut, even before the initials are in", async () => {
  const before = await playedOn()
  before.open(Screen.Instructions, TRIAL)
  before.press("a", "left", "left", "b")
  const after = await powerCycle(before)
  expect([topFive(after), after.watch.state[Setting.Sounds]]).toEqual([["AAA 3"], 0])
  after.open(Screen.Instructions, TRIAL)
  after.press("a")
  expect(after.watch.state[At.Live]).toBe(2)
})

test("flash is written only on a change, and never during play", async () => {
  const player = await playedOn()
  const { board, press, open } = player
  const unchanged = (since) => Buffer.from(board.core.flashStore()).equals(since)
  const saved = board.core.flashStore()
  open(Screen.Menu)
  press("press", "press")
  board.run(2000)
  open(Screen.Instructions, TRIAL)
  press("a", "press")
  board.run(3000)
  expect(unchanged(saved)).toBe(true)
  press("b")
  board.run(2000)
  expect(unchanged(saved)).toBe(false)
})

test.each([
  ["a flipped bit", (record) => record.map((byte, at) => (at === 20 ? byte ^ 1 : byte))],
  ["one byte", () => Uint8Array.of(1)],
  ["the most that fits", () => new Uint8Array(220).fill(0xff)],
])("a record damaged to %s costs that record alone", async (_, damage) => {
  const before = await playedOn()
  await withStore(before.board, async (store) =>
    store.writeSetting(KEY, damage(await store.readSetting(KEY))),
  )
  const after = await powerCycle(before)
  expect([topFive(after), after.watch.state[Setting.Sounds]]).toEqual([[], 0])
  playTrial(after, 1)
  expect(topFive(await powerCycle(after))).toEqual(["AAA 1"])
})

test("a record from a newer firmware is left untouched", async () => {
  const newer = bytesOf([2, 9, 9, 9, 0, 0])
  newer.setAt(
    4,
    "u16",
    [9, 9, 9, 2].reduce((sum, byte) => (sum * 263 + byte) & 0xffff, 0x5eed),
  )
  const before = await startTrial()
  await withStore(before.board, (store) => store.writeSetting(KEY, newer))
  const after = await powerCycle(before)
  playTrial(after, 2)
  after.board.run(2000)
  expect([...(await withStore(after.board, (store) => store.readSetting(KEY)))]).toEqual([...newer])
})

test("any one changed byte of a record is noticed", () => {
  const contents = fc.uint8Array({ minLength: GAME_RECORD_BYTES, maxLength: GAME_RECORD_BYTES })
  fc.assert(
    fc.property(
      contents,
      fc.nat(GAME_RECORD_BYTES - 1),
      fc.integer({ min: 1, max: 255 }),
      (data, at, flip) => {
        const record = bytesOf(data)
        seal(record)
        expect(judge(record, GAME_RECORD_BYTES)).toBe(Verdict.Sound)
        record[at] ^= flip
        expect(judge(record, GAME_RECORD_BYTES)).toBe(Verdict.Damaged)
      },
    ),
    { seed: 3, numRuns: 500 },
  )
})
