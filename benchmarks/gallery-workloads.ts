// Hit the Target at its busiest: the time trial, against players who never hesitate.
import { At } from "../shared/engine/state"
import { Mode } from "../shared/games/target/layout"
import { Screen } from "../shared/shell/screens"
import { chooseButtons } from "./gallery-bot"
import { type Rig, beginGame } from "./rig"
import { type Workload, repeating } from "./workload"

/** In the order of the `Button` bits. */
const BUTTONS = ["up", "down", "left", "right", "a"] as const
/** The mirror's lag makes the sight overshoot by about this many pixels. */
const SLACK = 9

export function awaitGallery({ board, mirror }: Rig, plugged: boolean): void {
  board.gallery.plug(plugged)
  const all = plugged ? (1 << board.gallery.targets.length) - 1 : 0
  board.until(() => mirror.state[At.Gallery] === all)
}

/** Works the stick and A for about a frame. */
export function aimStick({ board, mirror }: Rig): void {
  const held = chooseButtons(mirror.state, SLACK)
  BUTTONS.forEach((name, bit) => board.buttons.set(name, ((held >> bit) & 1) === 1))
  board.run(16)
}

/** Flashes the laser at the target that stands, if one does. */
export function aimLaser({ board, mirror }: Rig): void {
  const standing = mirror.state[At.Standing]
  if (standing) board.gallery.flash({ target: Math.log2(standing) }, 30)
  board.run(150)
}

function timeTrial(name: string, plugged: boolean, aim: (rig: Rig) => void): Workload {
  return {
    name,
    screen: Screen.Playing,
    open(rig) {
      awaitGallery(rig, plugged)
      beginGame(rig, "target", Mode.Timed)
      rig.board.run(100)
    },
    play(rig, millis) {
      repeating(aim)(rig, Math.min(millis, 40_000))
      for (const button of BUTTONS) rig.board.buttons.set(button, false)
      rig.board.gallery.plug()
    },
  }
}

export const TARGET_WORKLOADS = [
  timeTrial("target", true, aimLaser),
  timeTrial("target-stick", false, aimStick),
]
