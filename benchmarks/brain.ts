// Keeps each of the Brain Game's screens as busy as a player can, through the button pins.
import { Brain, CHOSEN_ROUNDS, Hats, Level, Maze, Phase, REASONING_STEPS } from "../shared/games/brain/layout"
import { Screen } from "../shared/shell/screens"
import type { ButtonName } from "../simulator/parts/buttons"
import { type Rig, beginGame } from "./rig"
import { type Workload, pressing } from "./workload"

const TURNS: [ButtonName, number, number][] = [
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
  ["up", 0, -1],
]

function hold({ board }: Rig, buttons: ButtonName[], millis: number): void {
  for (const button of buttons) board.buttons.set(button, true)
  board.run(millis)
  for (const button of buttons) board.buttons.set(button, false)
}

function reach({ board, mirror }: Rig, phase: Phase): void {
  board.until(() => mirror.screen() === Screen.Playing && mirror.state[Brain.Phase] === phase)
  board.run(100)
}

function openPicker(rig: Rig): void {
  beginGame(rig, "brain")
  reach(rig, Phase.Picker)
}

/** Leaves the board on the level's instructions. Rounds count from one. */
export function pickRound(rig: Rig, level: Level, round: number): void {
  const { board, mirror } = rig
  openPicker(rig)
  while (mirror.state[Brain.Level] !== level) board.tap("right")
  while (mirror.state[CHOSEN_ROUNDS + level] !== round - 1) board.tap("down")
  board.tap("a")
}

function openRound(rig: Rig, level: Level, round: number): void {
  pickRound(rig, level, round)
  rig.board.tap("a")
  reach(rig, Phase.Playing)
}

/** Follows the right-hand wall, with no rest between steps. */
function roam(rig: Rig): void {
  const { state } = rig.mirror
  let [x, y, heading] = [state[Maze.X], state[Maze.Y], 0]
  const isOpen = (turn: number): boolean => {
    const [toX, toY] = [x + TURNS[turn][1], y + TURNS[turn][2]]
    const isWall = (state.getAt(Maze.Walls + toX * 2, "u16") >> toY) & 1
    return !isWall && !(toX === state[Maze.Gate] && toY === state[Maze.Gate + 1])
  }
  for (let step = 0; step < 60; step++) {
    heading = [1, 0, 3, 2].map((turn) => (heading + turn) % 4).find(isOpen) ?? heading
    hold(rig, [TURNS[heading][0]], 50)
    rig.board.run(50)
    x += TURNS[heading][1]
    y += TURNS[heading][2]
  }
}

/** Zigzags over every row of things, and then has the dashboard's pointer leap from side to side. */
function sweep(rig: Rig): void {
  for (const across of ["left", "right"] as const) {
    for (const down of ["up", "down", "up"] as const) hold(rig, [across, down], 450)
  }
  for (let leap = 0; leap < 30; leap++) {
    rig.mirror.link.point((leap * 97) % 240, 30 + ((leap * 37) % 90), false)
    rig.board.run(50)
  }
}

function winHats(rig: Rig): void {
  const { board, mirror } = rig
  openRound(rig, Level.Hats, 1)
  for (let deal = 0; deal < 3; deal++) {
    reach(rig, Phase.Playing)
    board.until(() => mirror.state[Hats.Heard] === mirror.state[Hats.Statements])
    board.tap(mirror.state[Hats.World] >> 2 ? "right" : "left")
    for (let step = 0; step <= REASONING_STEPS; step++) board.tap("a")
  }
  reach(rig, Phase.Ending)
}

const PICKER_PRESSES: ButtonName[] = ["up", "up", "right", "down", "right", "right"]

const workload = (name: string, open: Workload["open"], play: Workload["play"]): Workload => ({
  name: `brain-${name}`,
  screen: Screen.Playing,
  open,
  play,
})

export const BRAIN_WORKLOADS: Workload[] = [
  workload(
    "picker",
    openPicker,
    pressing((count) => PICKER_PRESSES[count % PICKER_PRESSES.length]),
  ),
  // From the frame after the card is drawn: the largest maze is generated, and then the mascot runs.
  workload(
    "title-card",
    (rig) => {
      pickRound(rig, Level.Maze, 5)
      hold(rig, ["a"], 90)
    },
    ({ board }) => board.run(750),
  ),
  workload("maze", (rig) => openRound(rig, Level.Maze, 5), roam),
  workload("picture", (rig) => openRound(rig, Level.Odd, 5), sweep),
  workload(
    "hats",
    (rig) => openRound(rig, Level.Hats, 1),
    pressing((count) => (count % 2 ? "left" : "right")),
  ),
  workload("ending", winHats, ({ board }) => board.run(5000)),
]
