import { describe, expect, test } from "vitest"
import { games } from "../../shared/engine/game"
import { At, Steering } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { startBoard } from "../../toolchain/start-board"
import { mirrored } from "../../simulator/mirrored"
import { TIMEOUT, pick } from "./length"
import { expectAlive, visitor } from "./visitor"

const FAULTS = ["unplugged", "stuck-high", "stuck-low"]
const gameNumber = (id) => games.findIndex((game) => game.id === id)

/** Each sensor's wiring, the game that uses it, and how to reach its wire. */
const SENSORS = {
  sonar: ["pico", "drive", ({ road }) => [road.steering]],
  "second sonar": ["pico", "drive", ({ road }) => [road.second]],
  "infrared sensor": ["pico-infrared", "drive", ({ road }) => [road.steering]],
  "first LDR": ["pico", "target", ({ gallery }) => gallery.targets.slice(0, 1)],
  "whole gallery": ["pico", "target", ({ gallery }) => gallery.targets],
}

async function powerOn(options, beforePower = () => {}) {
  const board = await startBoard(options)
  board.road.steering?.hold(105)
  board.road.second?.hold(105)
  board.gallery.plug()
  beforePower(board)
  board.untilMenu()
  return { board, watch: mirrored(board) }
}

function begin(board, watch, game) {
  watch.link.open(Screen.Instructions, gameNumber(game))
  board.run(300)
  board.tap("a")
  board.until(() => watch.screen() === Screen.Playing)
}

describe.each(["from power-on", "in mid-game"])("%s", { timeout: TIMEOUT }, (when) => {
  const cases = Object.keys(SENSORS).flatMap((sensor) => FAULTS.map((fault) => [sensor, fault]))
  test.each(cases)("the %s %s neither hangs, steers nor scores", async (sensor, fault) => {
    const [wiring, game, wires] = SENSORS[sensor]
    const fail = (board) => wires(board).forEach((part) => part.wire(fault))
    const { board, watch } = await powerOn(
      { board: wiring, seed: 3 },
      when === "from power-on" ? fail : undefined,
    )
    begin(board, watch, game)
    board.run(800)

    const [lanes, hits] = [new Set(), new Set()]
    watch.link.on("frame", (frame) => {
      if (frame[At.Steering] === Steering.Tracking) lanes.add(frame[At.Lane])
      hits.add(frame[At.Hits])
    })
    if (when === "in mid-game") fail(board)
    board.run(pick(2500, 60_000))
    expect([...lanes].filter((lane) => lane !== 1)).toEqual([])
    expect([...hits]).toEqual([0])
    expectAlive(board, watch)
  })
})

test.each(["lcd", "buttons", "lamps", "buzzer", "targets"])(
  "visitors can play with no %s",
  { timeout: TIMEOUT },
  async (part) => {
    const { board, watch } = await powerOn({ missing: [part], seed: 4 })
    board.lacksButtons = part === "buttons"
    const { play, seen } = visitor(board, watch, 4)
    watch.link.open(Screen.Instructions, 0)
    play(pick(6, 600))
    expect(seen).toContain(Screen.Playing)
    expectAlive(board, watch)
  },
)

describe.each(["up", "down", "left", "right", "a", "b", "press"])("a shorted %s button", (button) => {
  test("is ignored from power-on", async () => {
    const { board, watch } = await powerOn({}, ({ buttons }) => buttons.set(button, true))
    board.run(1000)
    const { state } = watch
    expect([watch.screen(), state[At.Cursor], state[At.Held]]).toEqual([Screen.Menu, 0, 0])
  })

  test("in mid-game leaves the others working", { timeout: TIMEOUT }, async () => {
    const { board, watch } = await powerOn({})
    begin(board, watch, "drive")
    board.buttons.set(button, true)
    board.run(pick(1000, 200_000))
    watch.link.open(Screen.SelfTest)
    board.run(300)
    const other = button === "left" ? "right" : "left"
    board.buttons.set(other, true)
    const before = watch.state[At.Held]
    board.until(() => watch.state[At.Held] > before)
    expect(watch.screen()).toBe(Screen.SelfTest)
    expect(board.logs.filter((line) => line.startsWith("!"))).toEqual([])
  })
})
