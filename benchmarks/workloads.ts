// Everything whose frames are timed: each game in shared/games/list.ts, and the console's screens.
import { games } from "../shared/engine/game"
import { Screen } from "../shared/shell/screens"
import type { ButtonName } from "../simulator/parts/buttons"
import { seededRandom } from "../simulator/random"
import { BRAIN_WORKLOADS } from "./brain"
import { DRIVE_WORKLOAD } from "./drive"
import { TARGET_WORKLOADS } from "./gallery-workloads"
import { beginGame } from "./rig"
import { screenWorkloads } from "./screens"
import { type Workload, pressing } from "./workload"

const PLAY_BUTTONS: ButtonName[] = ["up", "down", "left", "right", "a"]

/** Players that know a game, and so can reach its busiest moments. */
const SKILLED: Workload[] = [DRIVE_WORKLOAD, ...TARGET_WORKLOADS, ...BRAIN_WORKLOADS]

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
