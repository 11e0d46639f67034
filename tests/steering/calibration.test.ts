import { expect, it } from "vitest"
import { At, Setting } from "../../shared/engine/state"
import { Calibration, Problem } from "../../shared/sensing/calibration-layout"
import { Screen } from "../../shared/shell/screens"
import { noiseLevel } from "../../simulator/parts/road"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"
import { startWheel } from "./wheel"

async function startCalibrating(start) {
  const wheel = await startWheel(start, {}, Screen.Calibration)
  const { board, mirror, rest } = wheel
  return {
    ...wheel,
    /** Returns the step that the screen is then on, and its complaint. */
    measure(mm) {
      rest(mm, 700)
      board.tap("a")
      return [mirror.state[Calibration.Step], mirror.state[Calibration.Problem]]
    },
    lines: () => [Setting.NearLine, Setting.FarLine].map((at) => mirror.state[at] * 2),
  }
}

function lanesAt({ rest, mirror }, distances) {
  return distances.map((mm) => {
    rest(mm, 700)
    return mirror.state[At.Lane]
  })
}

describeOnCores("Calibration", (start) => {
  it("fits a longer road that runs the other way, and is kept through a power cut", async () => {
    const wheel = await startCalibrating(start)
    const { board, mirror, measure, lines } = wheel
    for (const mm of [420, 300, 180]) measure(mm)
    expect(Math.abs(lines()[0] - 240)).toBeLessThanOrEqual(8)
    expect(Math.abs(lines()[1] - 360)).toBeLessThanOrEqual(8)
    board.tap("a")
    expect(mirror.screen()).toBe(Screen.Settings)
    board.run(1500)

    const after = await startWheel(start, { flashStore: board.core.flashStore() })
    expect(lanesAt(after, [385, 335, 265, 215])).toEqual([0, 1, 1, 2])
  })
})

it("fits a short road with a noisy sensor", async () => {
  const wheel = await startCalibrating(startBoard)
  wheel.board.road.noise = noiseLevel(1)
  for (const mm of [40, 85, 130]) wheel.measure(mm)
  expect(lanesAt(wheel, [40, 130, 85])).toEqual([0, 2, 1])
})

it("says what is wrong with a measurement, and changes nothing until all three are good", async () => {
  const { board, mirror, rest, measure, lines } = await startCalibrating(startBoard)
  expect(measure(undefined)).toEqual([0, Problem.NoReading])
  rest(100)
  expect(mirror.state[Calibration.Problem]).toBe(Problem.None)
  expect(measure(100)).toEqual([1, Problem.None])
  expect(measure(115)).toEqual([1, Problem.TooClose])
  expect(measure(500)).toEqual([2, Problem.None])
  expect(measure(300)).toEqual([2, Problem.OutOfOrder])
  expect(measure(570)).toEqual([2, Problem.TooFar])
  board.tap("left")
  expect(mirror.state[Calibration.Step]).toBe(1)
  board.tap("b")
  expect([mirror.screen(), lines()]).toEqual([Screen.Settings, [70, 140]])
})
