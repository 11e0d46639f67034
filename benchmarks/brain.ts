// Keeps each of the Brain Game's screens as busy as a player can, through the button pins.
import type { BoardLink } from "../link/board-link"
import { games } from "../shared/engine/game"
import { At } from "../shared/engine/state"
import { Brain, Hats, Level, Maze, Phase, REASONING_STEPS } from "../shared/games/brain/layout"
import { Screen } from "../shared/shell/screens"
import type { ButtonName } from "../simulator/parts/buttons"
import type { Board } from "../simulator/player"

/** A dashboard's link, and the latest state that it has brought. */
export interface Watch {
  link: BoardLink
  state: Uint8Array
}

export interface BrainWorkload {
  name: string
  /** Gets there from any screen. */
  open: (board: Board, watch: Watch) => void
  /** A few seconds of play that stay on the screen. Call `open` before each. */
  play: (board: Board, watch: Watch) => void
}

const TURNS: [ButtonName, number, number][] = [
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
  ["up", 0, -1],
]

function hold(board: Board, buttons: ButtonName[], millis: number): void {
  for (const button of buttons) board.buttons.set(button, true)
  board.run(millis)
  for (const button of buttons) board.buttons.set(button, false)
}

function reach(board: Board, watch: Watch, phase: Phase): void {
  board.until(() => watch.state[At.Screen] === Screen.Playing && watch.state[Brain.Phase] === phase)
  board.run(100)
}

function openPicker(board: Board, watch: Watch): void {
  const game = games.findIndex(({ id }) => id === "brain")
  watch.link.open(Screen.Instructions, game)
  board.until(() => watch.state[At.Screen] === Screen.Instructions && watch.state[At.Game] === game)
  board.tap("a")
  reach(board, watch, Phase.Picker)
}

/** Leaves the board on the level's instructions. Rounds count from one. */
export function pickRound(board: Board, watch: Watch, level: Level, round: number): void {
  openPicker(board, watch)
  while (watch.state[Brain.Level] !== level) board.tap("right")
  while (watch.state[Brain.Round] !== round - 1) board.tap("up")
  board.tap("a")
}

function openRound(board: Board, watch: Watch, level: Level, round: number): void {
  pickRound(board, watch, level, round)
  board.tap("a")
  reach(board, watch, Phase.Playing)
}

/** Follows the right-hand wall, a step at a time with no rest between steps. */
function roam(board: Board, { state }: Watch): void {
  const isWall = (x: number, y: number): boolean =>
    ((state[Maze.Walls + x * 2 + (y >> 3)] >> (y & 7)) & 1) === 1
  let [x, y, heading] = [state[Maze.X], state[Maze.Y], 0]
  const isOpen = (turn: number): boolean => {
    const [toX, toY] = [x + TURNS[turn][1], y + TURNS[turn][2]]
    return !isWall(toX, toY) && !(toX === state[Maze.Gate] && toY === state[Maze.Gate + 1])
  }
  for (let step = 0; step < 60; step++) {
    heading = [1, 0, 3, 2].map((turn) => (heading + turn) % 4).find(isOpen) ?? heading
    hold(board, [TURNS[heading][0]], 50)
    board.run(50)
    x += TURNS[heading][1]
    y += TURNS[heading][2]
  }
}

/** Diagonals uncover the most of the picture in each frame. These cross every row of things. */
function sweep(board: Board): void {
  for (const across of ["left", "right", "left"] as const) {
    for (const down of ["up", "down", "up"] as const) hold(board, [across, down], 450)
  }
}

function hearDeal(board: Board, watch: Watch): void {
  board.until(() => watch.state[Hats.Heard] === watch.state[Hats.Statements])
}

function winHats(board: Board, watch: Watch): void {
  openRound(board, watch, Level.Hats, 1)
  for (let deal = 0; deal < 3; deal++) {
    reach(board, watch, Phase.Playing)
    hearDeal(board, watch)
    board.tap(watch.state[Hats.World] >> 2 ? "right" : "left")
    for (let step = 0; step <= REASONING_STEPS; step++) board.tap("a")
  }
  reach(board, watch, Phase.Ending)
}

export const BRAIN_WORKLOADS: BrainWorkload[] = [
  {
    name: "Brain Game: picker",
    open: openPicker,
    play: (board) => (["right", "up", "left"] as const).forEach((button) => hold(board, [button], 1200)),
  },
  {
    name: "Brain Game: title card",
    open: (board, watch) => {
      pickRound(board, watch, Level.Maze, 5)
      hold(board, ["a"], 90)
    },
    play: (board) => board.run(750),
  },
  { name: "Brain Game: maze", open: (board, watch) => openRound(board, watch, Level.Maze, 5), play: roam },
  ...[1, 5].map((round) => ({
    name: `Brain Game: picture ${round}`,
    open: (board: Board, watch: Watch) => openRound(board, watch, Level.Odd, round),
    play: sweep,
  })),
  {
    name: "Brain Game: hats",
    open: (board, watch) => openRound(board, watch, Level.Hats, 1),
    play: (board, watch) => {
      hearDeal(board, watch)
      for (let turn = 0; turn < 12; turn++) board.tap(turn % 2 ? "left" : "right")
    },
  },
  { name: "Brain Game: ending", open: winHats, play: (board) => board.run(5000) },
]
