// The console's own screens, each with its cursor or its readings changing as fast as a player can make them.
import { At } from "../shared/engine/state"
import { Screen } from "../shared/shell/screens"
import { SETTING_TARGETS } from "../shared/shell/settings.data"
import { LANE_MM } from "../simulator/parts/road"
import { type Rig, awaitScreen, openScreen } from "./rig"
import { type Workload, pressing } from "./workload"

const SWEEP_MICROS = 1_500_000
const MOST_SECONDS_TO_SCORE = 60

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

function pause(rig: Rig, game: Workload): void {
  game.open(rig)
  rig.board.tap("b")
  awaitScreen(rig, Screen.Paused)
}

/** Plays until there is a score to sign. */
function scoreAndEnd(rig: Rig, game: Workload): void {
  const score = (): number => rig.mirror.state.getAt(At.Score, "u16")
  game.open(rig)
  for (let seconds = 0; score() === 0 && seconds < MOST_SECONDS_TO_SCORE; seconds++) game.play(rig, 1000)
  if (rig.mirror.screen() === Screen.Playing)
    for (const button of ["b", "up", "a"] as const) rig.board.tap(button)
  awaitScreen(rig, Screen.Initials)
}

function askToReset(rig: Rig): void {
  openScreen(rig, Screen.Settings)
  for (let row = SETTING_TARGETS.indexOf(Screen.ConfirmReset, 0); row > 0; row--) rig.board.tap("down")
  rig.board.tap("a")
  awaitScreen(rig, Screen.ConfirmReset)
}

function leaveAlone(rig: Rig): void {
  openScreen(rig, Screen.Menu)
  rig.board.until(() => rig.mirror.screen() === Screen.Demo, 60_000)
  awaitScreen(rig, Screen.Demo)
}

const wait: Workload["play"] = ({ board }, millis) => board.run(millis)

/** `game` plays the game that leads to the pause menu and the initials. */
export function screenWorkloads(game: Workload): Workload[] {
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
    { name: "pause", screen: Screen.Paused, open: (rig) => pause(rig, game), play: pressing(() => "down") },
    {
      name: "initials",
      screen: Screen.Initials,
      open: (rig) => scoreAndEnd(rig, game),
      play: pressing(() => "up"),
    },
    // Each of its buttons changes the screen. The same holds for game over, help and the lock.
    opened("scores", Screen.Scores, wait),
    opened(
      "settings",
      Screen.Settings,
      pressing(() => "down"),
    ),
    { name: "reset", screen: Screen.ConfirmReset, open: askToReset, play: pressing(() => "down") },
    opened("calibration", Screen.Calibration, wait),
    opened(
      "self-test",
      Screen.SelfTest,
      pressing(() => "down"),
    ),
    { name: "attract", screen: Screen.Demo, open: leaveAlone, play: wait },
  ]
}
