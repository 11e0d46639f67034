// The console's own screens, each with its cursor or its readings changing as fast as a player can make them.
import { games } from "../shared/engine/game"
import { Screen } from "../shared/shell/screens"
import { LANE_MM } from "../simulator/parts/road"
import { type Rig, awaitScreen, beginGame, openScreen } from "./rig"
import { type Workload, pressing } from "./workload"

const SWEEP_MICROS = 1_500_000

/** Slides the card from end to end of the road and back, over and over. */
function sweepCard({ board }: Rig): void {
  const [near, middle] = LANE_MM
  board.road.steering?.hold(
    (micros) => middle + (middle - near) * Math.sin((2 * Math.PI * micros) / SWEEP_MICROS),
  )
}

function opened(name: string, screen: Screen, play: Workload["play"]): Workload {
  return {
    name,
    screen,
    open(rig) {
      sweepCard(rig)
      openScreen(rig, screen)
    },
    play,
  }
}

function pause(rig: Rig): void {
  beginGame(rig, games[0].id)
  rig.board.tap("b")
  awaitScreen(rig, Screen.Paused)
}

const wait: Workload["play"] = ({ board }, millis) => board.run(millis)

export function screenWorkloads(): Workload[] {
  return [
    opened(
      "menu",
      Screen.Menu,
      pressing(() => "down"),
    ),
    opened(
      "instructions",
      Screen.Instructions,
      pressing(() => "right"),
    ),
    { name: "pause", screen: Screen.Paused, open: pause, play: pressing(() => "down") },
    // Each of its buttons opens another table, which is a change of screen.
    opened("scores", Screen.Scores, wait),
    opened(
      "settings",
      Screen.Settings,
      pressing(() => "down"),
    ),
    opened("calibration", Screen.Calibration, wait),
    opened(
      "self-test",
      Screen.SelfTest,
      pressing(() => "down"),
    ),
  ]
}
