import { describe, expect, it } from "vitest"
import { At, Steering } from "../../shared/engine/state"
import { ECHO_DELAY_MICROS, noiseLevel } from "../../simulator/parts/road"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"
import { startWheel } from "./wheel"

/** What holds for every sensor, on every chip. */
function steersSafely(start) {
  it("measures the card, follows it through the lanes, and holds the lane while the echo is lost", async () => {
    const { rest, slide, lanes, status, filteredMm } = await startWheel(start)
    rest(45, 700)
    for (const mm of [105, 190, 115, 50]) {
      slide(mm)
      rest(mm, 300)
      expect(Math.abs(filteredMm() - mm)).toBeLessThanOrEqual(6)
    }
    slide(170)
    rest(undefined, 700)
    expect([lanes, status()]).toEqual([[0, 1, 2, 1, 0, 1, 2], Steering.Tracking])

    rest(undefined, 600)
    expect(status()).toBe(Steering.Lost)
    rest(105)
    expect([lanes.slice(7), status()]).toEqual([[1], Steering.Tracking])
  })

  it("never steers by a floating or stuck pin, and finds a sensor that is plugged in later", async () => {
    const { board, sensor, rest, lanes, status } = await startWheel(start)
    board.run(1500)
    expect(status()).toBe(Steering.Absent)
    sensor.wire("stuck-low")
    board.run(800)
    expect(status()).not.toBe(Steering.Tracking)
    sensor.wire("stuck-high")
    board.run(800)
    expect([lanes, status()]).toEqual([[], Steering.Latched])

    sensor.wire("connected")
    rest(175, 700)
    expect([lanes, status()]).toEqual([[2], Steering.Tracking])
    sensor.wire("unplugged")
    board.run(700)
    expect([lanes, status()]).toEqual([[2], Steering.Absent])
  })
}

describeOnCores("A sonar", (start) => {
  steersSafely(start)

  it("reports a clone that latches after one miss, and carries on when its power has been cut", async () => {
    const { board, sensor, rest, lanes, status } = await startWheel(start)
    board.road.latching = true
    rest(175, 700)
    rest(undefined, 50)
    rest(35, 600)
    expect([lanes, status()]).toEqual([[2], Steering.Latched])
    sensor.wire("connected")
    board.run(400)
    expect([lanes, status()]).toEqual([[2, 0], Steering.Tracking])
  })

  it("measures the same with the slow echo of a 3.3 V sonar", async () => {
    const { board, rest, filteredMm } = await startWheel(start)
    board.road.echoDelayMicros = ECHO_DELAY_MICROS["RCWL-9610"]
    rest(175, 1000)
    expect(Math.abs(filteredMm() - 175)).toBeLessThanOrEqual(6)
  })

  it("tells two sonars apart when each often hears the other", async () => {
    const { board, mirror, rest, slide, lanes } = await startWheel(start)
    const { road } = board
    road.second.hold(45)
    rest(175, 1500)
    road.noise = { ...noiseLevel(0), crosstalk: 0.25 }
    board.run(2000)
    expect(lanes).toEqual([2])
    expect(mirror.state[At.Depth]).toBeGreaterThan(0)
    expect(mirror.state[At.Depth]).toBeLessThan(25)

    slide(35)
    road.second.hold(195)
    board.run(1000)
    for (let look = 0; look < 10; look++) {
      board.run(100)
      expect(mirror.state[At.Depth]).toBeGreaterThan(220)
    }
    expect(lanes.at(-1)).toBe(0)
    road.second.wire("unplugged")
    board.until(() => mirror.state[At.Depth] === 0, 2000)
  })
})

describeOnCores("An infrared sensor", (start) => steersSafely(() => start({ board: "pico-infrared" })))

describe.each(["esp32", "esp32-handheld", "esp32-s3", "esp32-s3-infrared"])(
  "%s, on the virtual board",
  (board) => steersSafely(() => startBoard({ board })),
)

it("keeps its lane in a room whose far wall echoes every ping", async () => {
  const { board, rest, slide, lanes } = await startWheel(startBoard)
  board.road.noise = { ...noiseLevel(0), lateEchoes: 1 }
  rest(105, 700)
  for (const mm of [175, 105, 175]) {
    slide(mm)
    board.run(1500)
  }
  expect(lanes).toEqual([1, 2, 1, 2])
})
