import { onLaneChange } from "../../recordings/replay-distance"
import { At } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { mirrored } from "../../simulator/mirrored"

/** A board on a screen that reads the sensors, with a hand to slide the card. `lanes` lists every decision. */
export async function startWheel(start, options = {}, screen = Screen.SelfTest) {
  const board = await start(options)
  const lanes = []
  onLaneChange(board, (lane) => lanes.push(lane))
  board.untilMenu()
  const mirror = mirrored(board)
  const sensor = board.road.steering

  function open(wanted, game = 0) {
    mirror.link.open(wanted, game)
    board.until(() => mirror.screen() === wanted)
  }
  open(screen)

  return {
    board,
    mirror,
    sensor,
    lanes,
    open,
    status: () => mirror.state[At.Steering],
    filteredMm: () => mirror.state.getAt(At.FilteredMm, "u16"),
    rest(mm, millis = 400) {
      sensor.hold(mm)
      board.run(millis)
    },
    slide(mm, millis = 200) {
      const [since, from] = [board.core.now(), sensor.cardAt(board.core.now())]
      sensor.hold((micros) => from + (mm - from) * Math.min(1, (micros - since) / 1000 / millis))
      board.run(millis + 150)
    },
  }
}
