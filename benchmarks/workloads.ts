// Everything whose frames are timed: each game in shared/games/list.ts, and the console's screens.
import { games } from "../shared/engine/game"
import { Drive } from "../shared/games/drive/layout"
import { Screen } from "../shared/shell/screens"
import type { ButtonName } from "../simulator/parts/buttons"
import { LANE_MM } from "../simulator/parts/road"
import { seededRandom } from "../simulator/random"
import { BRAIN_WORKLOADS } from "./brain"
import { cardInHand } from "./drive"
import { chooseLane } from "./drive-bot"
import { TARGET_WORKLOADS } from "./gallery-workloads"
import { beginGame } from "./rig"
import { screenWorkloads } from "./screens"
import { type Workload, pressing, repeating } from "./workload"

const PLAY_BUTTONS: ButtonName[] = ["up", "down", "left", "right", "a"]

/** Players that know a game, and so can reach its busiest moments. */
const SKILLED: Workload[] = [
  {
    name: "drive",
    screen: Screen.Playing,
    open(rig) {
      rig.board.road.steering?.hold(LANE_MM[1])
      beginGame(rig, "drive", 1)
      rig.board.until(() => !rig.mirror.state[Drive.Countdown])
      rig.board.run(100)
    },
    play(rig, millis) {
      const slideTo = cardInHand(rig.board)
      let lane = 1
      repeating(({ board, mirror }) => {
        slideTo((lane = chooseLane(mirror.state, 3, lane)))
        board.run(15)
      })(rig, millis)
    },
  },
  ...TARGET_WORKLOADS,
  ...BRAIN_WORKLOADS,
]

function randomPlay(id: string): Workload {
  const random = seededRandom(1)
  return {
    name: id,
    screen: Screen.Playing,
    open: (rig) => beginGame(rig, id),
    play: pressing(() => PLAY_BUTTONS[Math.floor(random() * PLAY_BUTTONS.length)]),
  }
}

/** A game that has no player of its own gets random presses. */
export function gameWorkloads(): Workload[] {
  return games.flatMap(({ id }) => {
    const skilled = SKILLED.filter(({ name }) => name.split("-")[0] === id)
    return skilled.length ? skilled : randomPlay(id)
  })
}

export const allWorkloads = (): Workload[] => [...gameWorkloads(), ...screenWorkloads(gameWorkloads()[0])]
