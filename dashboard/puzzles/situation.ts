// Puts a mirrored state into words. It only reads what the board has generated and judged.
import { games } from "../../shared/engine/game"
import { At, state } from "../../shared/engine/state"
import { starsCollected, starsFor, verdict } from "../../shared/games/brain/ceremony"
import { guessedRight } from "../../shared/games/brain/hats/rules"
import {
  Brain,
  Hats,
  Level,
  Maze,
  Odd,
  Phase,
  REASONING_STEPS,
  RESULT_COUNT,
} from "../../shared/games/brain/layout"
import { walls } from "../../shared/games/brain/maze/generate"
import { THING_ART } from "../../shared/games/brain/odd/things"
import { oddHeading, oddReason } from "../../shared/games/brain/odd/view"
import { FIRST_RESULT } from "../../shared/games/brain/screens.data"
import { LEVELS, QUEST_WORDS } from "../../shared/games/brain/words"
import "../../shared/games/list"
import { cluesOf, readDeal, readFewestSteps, readReasoning } from "../../shared/host/brain-puzzles"
import { Screen } from "../../shared/shell/screens"
import { type Spot, ANSWERS, CARDS, WHOLE_SCREEN } from "./spots"

export const BRAIN_GAME = games.findIndex(({ id }) => id === "brain")

/** A button beside the screen. It clicks a spot, or presses A if it has none. */
export interface Choice {
  label: string
  note?: string
  spot?: Spot
}

export interface Situation {
  /** Undefined while no level is open. */
  level?: Level
  round?: string
  status: string
  mood?: "right" | "wrong"
  /** For someone who cannot see the screen: what is at the walker or under the circle. */
  nearby?: string
  figures?: [name: string, value: string | number][]
  clues?: string[]
  /** The steps so far. */
  reasoning?: string[]
  choices?: Choice[]
}

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

const score = (): [string, number] => ["Score", state.getAt(At.Score, "u16")]
const next = (label: string): Choice[] => [{ label, spot: WHOLE_SCREEN }]

/** Whether the board is in the Brain Game at all, from its instructions to its last score. */
export function isOpen(): boolean {
  const screen: Screen = state[At.Screen]
  return state[At.Game] === BRAIN_GAME && screen >= Screen.Instructions && screen <= Screen.GameOver
}

function picker(): Situation {
  const choices = LEVELS.map(({ name }, level) => {
    const ends = [FIRST_RESULT[level], FIRST_RESULT[level + 1] ?? FIRST_RESULT[0] + RESULT_COUNT]
    const results = [...state.subarray(Brain.Progress).subarray(...ends)]
    const stars = results.reduce((sum, points) => sum + starsFor(points), 0)
    return { label: name, note: `${stars} of ${3 * results.length} stars`, spot: CARDS[level] }
  })
  return { status: "Pick a level", choices }
}

function maze(): Situation {
  const ways = Object.entries(WAYS).filter(
    ([, [dx, dy]]) => !walls.get(state[Maze.X] + dx, state[Maze.Y] + dy),
  )
  return {
    status: QUEST_WORDS[state[Maze.Quest]],
    nearby: `Open: ${ways.map(([name]) => name).join(", ")}`,
    figures: [
      ["Steps", state.getAt(Maze.Steps, "u16")],
      ["Fewest", readFewestSteps()],
    ],
  }
}

function picture(): Situation {
  const hover = state[Odd.Hover]
  return {
    status: oddHeading(),
    nearby: `In the circle: ${hover ? Object.keys(THING_ART)[state[Odd.Sprites + hover - 1]] : "nothing"}`,
    figures: [["Wrong picks", state[Odd.Misses]]],
  }
}

function hats(): Situation {
  const deal = readDeal()
  const heard = deal.statements.slice(0, state[Hats.Heard])
  const clues = cluesOf({ ...deal, statements: heard })
  const step = state[Hats.Step]
  if (heard.length < deal.statements.length) return { status: "Listen…", clues }
  if (!step) {
    const choices = ["Black", "White"].map((label, choice) => ({ label, spot: ANSWERS[choice] }))
    return { status: "What colour is your hat?", clues, choices }
  }
  const right = guessedRight()
  return {
    status: `${right ? "Right!" : "Wrong."} Your hat is ${deal.answer}.`,
    mood: right ? "right" : "wrong",
    clues,
    reasoning: readReasoning().slice(0, step),
    choices: next(step < REASONING_STEPS ? "Next step" : right ? "Go on" : "Start again"),
  }
}

function inRound(level: Level): Situation {
  const phase: Phase = state[Brain.Phase]
  if (phase === Phase.Interlude) return { status: "Get ready…" }
  const puzzle = [maze, picture, hats][level]()
  if (phase === Phase.Playing) return puzzle
  return {
    status: level === Level.Maze ? "You are out!" : oddReason(),
    mood: "right",
    figures: [...(puzzle.figures ?? []), ["Stars", `${starsFor(state[Brain.Points])} of 3`]],
    choices: next("Go on"),
  }
}

function inGame(): Situation {
  if (state[Brain.Phase] === Phase.Picker) return picker()
  if (state[Brain.Phase] === Phase.Ending) {
    return {
      status: `${verdict()} Three in a row.`,
      mood: "right",
      figures: [score(), ["Stars", `${starsCollected()} of ${3 * RESULT_COUNT}`]],
      choices: next("Finish"),
    }
  }
  const level: Level = state[Brain.Level]
  return { level, round: `Round ${state[Brain.Round] + 1} of ${LEVELS[level].rounds}`, ...inRound(level) }
}

/** Describes `state`, which must hold the Brain Game. */
export function readSituation(): Situation {
  const screen: Screen = state[At.Screen]
  if (screen === Screen.Instructions) return { status: "Ready when you are", choices: [{ label: "Start" }] }
  if (screen === Screen.Initials)
    return { status: "A top-five score! Sign it with the stick.", figures: [score()] }
  if (screen === Screen.GameOver) return { status: "Game over", figures: [score()] }
  const situation = inGame()
  if (screen === Screen.Playing) return situation
  const { level, round } = situation
  if (screen === Screen.Help)
    return { level, round, status: "Ready when you are", choices: [{ label: "Play" }] }
  return { level, round, status: "Paused", choices: state[At.Cursor] ? [] : [{ label: "Resume" }] }
}
