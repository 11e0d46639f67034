// California Drive at its busiest: rush hour, with a driver who slides the card.
import { Drive } from "../shared/games/drive/layout"
import { Screen } from "../shared/shell/screens"
import { LANE_MM } from "../simulator/parts/road"
import type { Board } from "../simulator/player"
import { chooseLane } from "./drive-bot"
import { beginGame } from "./rig"
import { type Workload, repeating } from "./workload"

const RUSH_HOUR = 1
/** The mirror's lag, and part of the tracker's. */
const AGE_TICKS = 3
const HAND_MM_PER_MICRO = 500e-6

/** Puts a card in the middle lane. The function that it returns slides it to a lane, as a hand would. */
export function cardInHand({ core, road }: Board): (lane: number) => void {
  let slide = { micros: 0, fromMm: LANE_MM[1], toMm: LANE_MM[1] }
  function cardAt(micros: number): number {
    const reach = Math.max(0, micros - slide.micros) * HAND_MM_PER_MICRO
    return slide.fromMm + Math.max(-reach, Math.min(reach, slide.toMm - slide.fromMm))
  }
  road.steering?.hold(cardAt)
  return (lane) => (slide = { micros: core.now(), fromMm: cardAt(core.now()), toMm: LANE_MM[lane] })
}

export const DRIVE_WORKLOAD: Workload = {
  name: "drive",
  screen: Screen.Playing,
  open(rig) {
    rig.board.road.steering?.hold(LANE_MM[1])
    beginGame(rig, "drive", RUSH_HOUR)
    rig.board.until(() => !rig.mirror.state[Drive.Countdown])
    rig.board.run(100)
  },
  play(rig, millis) {
    const slideTo = cardInHand(rig.board)
    let lane = 1
    repeating(({ board, mirror }) => {
      slideTo((lane = chooseLane(mirror.state, AGE_TICKS, lane)))
      board.run(15)
    })(rig, millis)
  },
}
