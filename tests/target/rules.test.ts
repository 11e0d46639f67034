import { expect, test } from "vitest"
import { chooseButtons } from "../../benchmarks/gallery-bot"
import { games } from "../../shared/engine/game"
import { At, Button, Lamp, Pointer, state } from "../../shared/engine/state"
import { Booth, Look, Mode, Notice, Readout, Thing } from "../../shared/games/target/layout"
import { startDemo } from "../../shared/shell/attract"
import { bootConsole, openScreen, tick } from "../../shared/shell/console"
import { Screen } from "../../shared/shell/screens"

const GAME = games.findIndex(({ id }) => id === "target")
const score = () => state.getAt(At.Score, "u16")
const readout = (row) => state.getAt(Booth.Readouts + 2 * row, "u16")
const upright = () =>
  [0, 1, 2].map((slot) => Booth.Targets + slot * Thing.Bytes).find((at) => state[at] === Look.Upright)

function run(ticks, held = 0) {
  for (; ticks > 0; ticks--) {
    state[At.Standing] = state[At.Raised]
    tick(held, 0)
    state[At.Hits] = 0
    state[At.Pointer] = Pointer.Still
  }
}

function until(condition) {
  let ticks = 0
  for (; !condition(); run(1)) expect(ticks++).toBeLessThan(5000)
  return ticks
}

function begin(mode, gallery = 0, seed = 1) {
  bootConsole(seed)
  openScreen(Screen.Instructions, GAME)
  state[At.Mode] = mode
  state[At.Gallery] = gallery
  run(1, Button.A)
}

/** Hits the next target `ticks` after it begins to rise, and returns its bit. */
function laser(ticks = 20) {
  until(() => state[At.Raised])
  const bit = state[At.Raised]
  run(ticks - 1)
  state[At.Hits] = bit
  run(1)
  return bit
}

function click(x, y) {
  state.set([Pointer.Clicked, x, y], At.Pointer)
  run(16)
}

function shoot(at, right, down) {
  click(state[at + Thing.X] + right, state[at + Thing.Y] + down)
}

test("endless: one target rises at random; a hit drops it, scores one and blinks green; another rises", () => {
  begin(Mode.Endless, 7)
  const order = []
  for (let hits = 1; hits <= 60; hits++) {
    order.push(laser())
    expect([score(), state[At.Raised]]).toEqual([hits, 0])
  }
  const pairs = new Set(order.slice(1).map((bit, index) => `${order[index]}${bit}`))
  expect([...pairs].sort()).toEqual(["12", "14", "21", "24", "41", "42"])
  const lamps = Array.from({ length: 60 }, () => (run(1), state[At.Lamps] === Lamp.Green ? "G" : ".")).join(
    "",
  )
  expect(lamps).toMatch(/^G+\.+G+\.+G+\.+$/)
  const waiting = state[At.Raised]
  run(6000)
  expect([state[At.Raised], state[At.Screen]]).toEqual([waiting, Screen.Playing])
})

test("a hit on any other target, and the stick, score nothing beside a gallery", () => {
  begin(Mode.Endless, 7)
  until(upright)
  state[At.Hits] = 7 & ~state[At.Raised]
  run(1)
  shoot(upright(), 13, 13)
  expect(score()).toBe(0)
})

test("the time trial lasts 45 s, speeds up, and ends with the round's figures", () => {
  begin(Mode.Timed, 7)
  until(() => state[At.Raised])
  const stays = []
  let ticks = 0
  while (!state[Booth.Over]) {
    stays.push(until(() => !state[At.Raised]))
    ticks += stays.at(-1) + until(() => state[At.Raised] || state[Booth.Over])
  }
  expect(Math.round(ticks / 60)).toBe(45)
  expect(stays.at(-2)).toBeLessThan(0.75 * stays[0])

  begin(Mode.Timed, 7)
  for (const delay of [60, 30, 45]) laser(delay)
  until(() => state[Booth.Over])
  expect([0, 2, 4, 6].map((at) => state.getAt(Booth.Results + at, "u16"))).toEqual([3, 3, 50, 75])
  run(1, Button.A)
  expect(state[At.Screen]).toBe(Screen.Playing)
  run(70)
  run(1, Button.A)
  expect(state[At.Screen]).toBe(Screen.Initials)
})

test("every fifth hit in a row adds to the multiplier, up to four, and an escape ends the streak", () => {
  begin(Mode.Timed, 7)
  for (let hits = 0; hits < 22; hits++) laser()
  run(20)
  expect([score(), readout(Readout.Streak), readout(Readout.Reaction)]).toEqual([5 + 10 + 15 + 28, 22, 33])
  until(() => state[At.Lamps] === Lamp.Red)
  laser()
  expect(score()).toBe(59)
})

test("three escapes end a round of three lives", () => {
  begin(Mode.Lives, 7)
  for (const left of [2, 1, 0]) until(() => readout(Readout.Goal) === left)
  expect(state[Booth.Over]).toBe(1)
})

test("only attached targets rise, and one with too much light is passed over with a notice", () => {
  const risen = () => Array.from({ length: 12 }, () => laser()).reduce((all, bit) => all | bit)
  for (const gallery of [3, 5, 4]) {
    begin(Mode.Endless, gallery)
    expect(risen()).toBe(gallery)
  }
  begin(Mode.Endless, 7)
  until(upright)
  const bright = (state[At.Saturated] = state[At.Raised])
  run(4)
  expect([state[Booth.Notice], risen()]).toEqual([Notice.TooBright, 7 & ~bright])
  state[At.Saturated] = 0
  run(1)
  expect(state[Booth.Notice]).toBe(Notice.None)
})

test("when the gallery goes, the stick takes over and the score is kept", () => {
  begin(Mode.Endless, 7)
  laser()
  until(upright)
  state[At.Gallery] = 0
  run(1)
  expect([state[At.Raised], state[Booth.Sight], state[Booth.Notice], score()]).toEqual([
    0,
    Look.Sight,
    Notice.Stick,
    1,
  ])
})

test("with no gallery: a ring scores one, the bull two, a balloon five and time, and a duck costs a life", () => {
  const clearShot = (right, down) => {
    until(upright)
    const duck = upright() + Booth.Ducks - Booth.Targets
    until(() => Math.abs(state[duck + Thing.X] - state[upright() + Thing.X]) > 24)
    shoot(upright(), right, down)
  }
  begin(Mode.Endless)
  clearShot(13, 3)
  clearShot(13, 13)
  expect([score(), readout(Readout.Streak)]).toEqual([3, 2])
  click(0, 0)
  expect([score(), readout(Readout.Streak)]).toEqual([3, 0])

  begin(Mode.Timed)
  for (let hits = 0; hits < 5; hits++) {
    until(upright)
    shoot(upright(), 13, 5)
  }
  until(() => state[Booth.Balloon])
  const seconds = readout(Readout.Goal)
  shoot(Booth.Balloon, 8, 8)
  expect(score()).toBe(10)
  expect(readout(Readout.Goal)).toBeGreaterThan(seconds)

  begin(Mode.Lives)
  until(upright)
  shoot(Booth.Ducks, 10, 12)
  expect([score(), readout(Readout.Goal), state[Booth.Ducks]]).toEqual([0, 2, Look.DuckDiving])
})

test("a player who needs a third of a second to notice a target hits most of a time trial's", () => {
  for (let seed = 1; seed <= 10; seed++) {
    begin(Mode.Timed, 0, seed)
    let [seen, targets] = [0, 0]
    while (!state[Booth.Over]) {
      seen = upright() ? seen + 1 : 0
      if (seen === 1) targets++
      run(1, seen > 20 ? chooseButtons(state, 10) & ~(state[At.Held] & Button.A) : 0)
    }
    expect(state.getAt(Booth.Results, "u16") / targets).toBeGreaterThan(0.8)
  }
})

test("the attract demo's recorded buttons still hit their targets", () => {
  bootConsole(1)
  while (state[At.Game] !== GAME) startDemo()
  let streak = 0
  until(() => ((streak = Math.max(streak, readout(Readout.Streak))), state[At.Screen] !== Screen.Demo))
  expect(streak).toBeGreaterThan(8)
})
