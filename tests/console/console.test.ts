import { expect, test } from "vitest"
import { At, Setting, TRIM_CENTRE } from "../../shared/engine/state"
import { INITIALS_AT } from "../../shared/shell/play"
import { Screen } from "../../shared/shell/screens"
import { TRIAL, playTrial, settingRow, startTrial, table } from "./player"

test("it boots to the menu with the first game selected, and A, A, B, B goes in and comes home", async () => {
  const { board, watch, press } = await startTrial()
  expect([watch.screen(), watch.state[At.Cursor], board.lamps.yellow]).toEqual([Screen.Menu, 0, true])
  const path = ["a", "a", "b", "b"].map((button) => (press(button), watch.screen()))
  expect(path).toEqual([Screen.Instructions, Screen.Playing, Screen.Paused, Screen.Menu])
})

test("a score is signed with the stick and A, and the top five stay in order for each mode", async () => {
  const player = await startTrial()
  const { watch, press } = player
  playTrial(player, 2)
  expect(watch.screen()).toBe(Screen.Initials)
  press("down", "a", "down", "down", "a", "up")
  expect(String.fromCharCode(...watch.state.subarray(INITIALS_AT, INITIALS_AT + 3))).toBe("BC.")
  press("a")
  for (const score of [1, 4, 2, 6, 3]) {
    playTrial(player, score)
    press("b")
  }
  expect(table(watch)).toEqual(["BC. 6", "BC. 4", "BC. 3", "BC. 2", "BC. 2"])
  playTrial(player, 2)
  expect(watch.screen()).toBe(Screen.GameOver)
  playTrial(player, 1, 1)
  expect(table(watch)).toEqual(["BC. 1"])
})

test("quitting from the pause menu keeps the score", async () => {
  const { watch, press, open } = await startTrial()
  open(Screen.Instructions, TRIAL)
  press("a", "right", "right", "b", "b")
  open(Screen.Scores, TRIAL)
  expect(table(watch)).toEqual(["AAA 2"])
})

test("scores are erased only once that is confirmed", async () => {
  const player = await startTrial()
  const { watch, press, open } = player
  playTrial(player, 1)
  for (const [answer, left] of [
    [["a"], ["AAA 1"]],
    [["down", "a"], []],
  ]) {
    settingRow(player, "Reset scores")
    press("a", ...answer)
    open(Screen.Scores, TRIAL)
    expect(table(watch)).toEqual(left)
  }
})

test("locked settings stay shut to the buttons and the dashboard, until left is held", async () => {
  const player = await startTrial()
  const { board, watch, press, open } = player
  settingRow(player, "Lock settings")
  press("a", "b", "press", "a")
  expect([watch.screen(), watch.state[Setting.Music]]).toEqual([Screen.Locked, 1])
  open(Screen.Calibration)
  expect(watch.screen()).toBe(Screen.Locked)
  open(Screen.Menu)
  press("up")
  board.buttons.set("left", true)
  press("a")
  expect(watch.screen()).toBe(Screen.Settings)
})

test("pressing the stick turns the music off and on during play", async () => {
  const { board, press } = await startTrial()
  let notes = 0
  board.buzzer.onTone(() => notes++)
  const heard = () => {
    board.run(1500)
    const before = notes
    board.run(1500)
    return notes - before
  }
  press("a", "a")
  board.run(1500)
  expect(heard()).toBeGreaterThan(3)
  press("b", "down", "down", "a", "press")
  board.run(1500)
  expect(heard()).toBe(0)
})

test("the self-test works each lamp and servo in turn", async () => {
  const { board, press, open } = await startTrial()
  open(Screen.SelfTest)
  for (const lamp of ["green", "yellow", "red"]) {
    expect(["green", "yellow", "red"].filter((name) => board.lamps[name])).toEqual([lamp])
    press("down")
  }
  for (const target of [0, 1, 2]) {
    press("down")
    board.run(600)
    expect(raised(board)).toEqual([target])
  }
})

test("attract mode starts after a while, leaves no score, and ends at a touch", async () => {
  const { board, watch, press, open } = await startTrial()
  board.until(() => watch.screen() === Screen.Demo, 31_000)
  board.until(() => watch.state[At.Score] > 0, 20_000)
  press("a")
  expect([watch.screen(), watch.state[At.Plays]]).toEqual([Screen.Menu, 0])
  open(Screen.Scores, 0)
  expect(table(watch)).toEqual([])
})

test("an exception in a game parks the servos, says what it was, and returns to the menu", async () => {
  const { board, watch, press, open } = await startTrial()
  open(Screen.Instructions, TRIAL)
  press("a")
  board.run(600)
  expect(raised(board)).toEqual([0])
  press("down")
  board.run(600)
  expect([watch.screen(), raised(board)]).toEqual([Screen.Fault, []])
  expect(new TextDecoder().decode(watch.state.subarray(At.Rare))).toContain("The wheels came off")
  board.until(() => watch.screen() === Screen.Menu, 11_000)
})

const raised = (board) => [0, 1, 2].filter((target) => board.gallery.targets[target].angle() > 45)

test("a servo is trimmed and reversed on its row, and B leads back through the settings", async () => {
  const player = await startTrial()
  const { watch, press } = player
  settingRow(player, "Servo 2")
  press("right", "right", "a")
  expect([watch.state[Setting.Trim + 1] - TRIM_CENTRE, watch.state[Setting.Flipped + 1]]).toEqual([2, 1])
  press("b")
  expect([watch.screen(), watch.state[At.Cursor]]).toEqual([Screen.Settings, 6])
})

test("a 20 ms tap counts at any moment of a change of screen", async () => {
  const { board, watch, open } = await startTrial()
  const rows = []
  for (let delay = 25; delay < 100; delay += 3) {
    open(Screen.Instructions)
    board.buttons.set("b", true)
    board.run(delay)
    board.buttons.set("b", false)
    board.tap("down", 20)
    board.run(100)
    rows.push(watch.state[At.Cursor])
  }
  expect(new Set(rows)).toEqual(new Set([1]))
})
