import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { audio } from "../../shared/engine/audio"
import { frame } from "../../shared/engine/screen"
import { At, Button, Lamp, Pointer, progress, repaint, state } from "../../shared/engine/state"
import {
  Brain,
  CHOSEN_ROUNDS,
  Card,
  Hats,
  Level,
  Maze,
  Odd,
  Phase,
  Quest,
} from "../../shared/games/brain/layout"
import { oddHeading } from "../../shared/games/brain/odd/view"
import { DEMO } from "../../shared/games/brain/screens.data"
import { COMPLETE, RIGHT, WRONG } from "../../shared/games/brain/sounds.data"
import { readDeal, readFewestSteps, readMaze } from "../../shared/host/brain-puzzles"
import { startDemo } from "../../shared/shell/attract"
import { bootConsole, draw, tick } from "../../shared/shell/console"
import { Screen } from "../../shared/shell/screens"
import { MOVES, locate, shortestWay } from "./checkers"
import { BRAIN_GAME, hold, openBrainGame, openRound, point, tap, waitFor } from "./console"

const BUTTONS = { up: Button.Up, down: Button.Down, left: Button.Left, right: Button.Right }
const steps = () => state.getAt(Maze.Steps, "u16")
const score = () => state.getAt(At.Score, "u16")
const walk = (way) => way.forEach((move) => tap(BUTTONS[move]))
const wayTo = (letter) =>
  shortestWay(readMaze().rows.map((row) => row.replace("E", ".").replace(letter, "E")))
const clickThing = (thing) =>
  point(Pointer.Clicked, state[Odd.Xs + (thing % 12)], state[Odd.Ys + (thing % 12)])
const clickTile = (x, y) =>
  point(
    Pointer.Clicked,
    state[Maze.Left] + (x + 0.5) * state[Maze.Tile],
    state[Maze.Top] + (y + 0.5) * state[Maze.Tile],
  )

function guess(right) {
  waitFor(Phase.Playing)
  hold(0, 70)
  point(Pointer.Clicked, (readDeal().answer === "black") === right ? 90 : 150, 118)
  const sound = audio.effect
  for (let step = 0; step < 4; step++) tap(Button.A)
  return sound
}

describe("Reach the Exit", () => {
  test("the gate stops a walker who has no key", () => {
    openRound(Level.Maze, 2)
    const way = wayTo("G")
    walk(way)
    expect([steps(), state[Maze.Quest], audio.effect]).toEqual([way.length - 1, Quest.Locked, WRONG])
  })

  test("a press of up to a sixth of a second is one step, and a wall is none", () => {
    openRound(Level.Maze, 1)
    const isWall = ([dx, dy]) => readMaze().rows[state[Maze.Y] + dy][state[Maze.X] + dx] === "#"
    tap(BUTTONS[Object.keys(MOVES).find((move) => isWall(MOVES[move]))])
    expect(steps()).toBe(0)
    hold(BUTTONS[wayTo("K")[0]], 10)
    hold(0, 20)
    expect(steps()).toBe(1)
  })

  test("wasted steps cost points, and a worse try never lowers the best", () => {
    openRound(Level.Maze, 1)
    walk(shortestWay(readMaze().rows))
    expect([state[Brain.Points], score(), audio.effect]).toEqual([100, 100, RIGHT])
    hold(0, 20)
    for (const button of [Button.Up, Button.Down, Button.A, Button.A]) tap(button)
    waitFor(Phase.Playing)
    const way = shortestWay(readMaze().rows)
    walk([way[0], { up: "down", down: "up", right: "left" }[way[0]], ...way])
    expect(state[Brain.Points]).toBe(Math.floor((100 * readFewestSteps()) / (readFewestSteps() + 2)))
    expect([progress[3], score()]).toEqual([100, 100])
  })

  test("clicks walk the maze, but one click on the key does not find the way", () => {
    openRound(Level.Maze, 5)
    clickTile(...locate(readMaze().rows, "K"))
    hold(0, 600)
    expect(state[Maze.Quest]).toBe(Quest.Key)

    openRound(Level.Maze, 5)
    for (const move of shortestWay(readMaze().rows)) {
      clickTile(state[Maze.X] + MOVES[move][0], state[Maze.Y] + MOVES[move][1])
      hold(0, 6)
    }
    expect([state[Brain.Phase], state[Brain.Points], audio.effect]).toEqual([Phase.Solved, 100, COMPLETE])
  })
})

test("Odd One Out gives a hint after the second wrong pick", () => {
  openRound(Level.Odd, 1)
  const title = oddHeading()
  clickThing(state[Odd.Answer] + 1)
  expect([oddHeading(), audio.effect]).toEqual([title, WRONG])
  clickThing(state[Odd.Answer] + 2)
  expect(oddHeading()).toMatch(/^Hint/)
  clickThing(state[Odd.Answer])
  expect([state[Brain.Phase], state[Brain.Points]]).toEqual([Phase.Solved, 50])
})

test("a wrong hat restarts the level with new deals, and three right in a row end the game", () => {
  openRound(Level.Hats, 1)
  const seed = state.getAt(Brain.Seed, "i32")
  expect([guess(true), guess(true), guess(false)]).toEqual([RIGHT, RIGHT, WRONG])
  expect([state[Brain.Round], state.getAt(Brain.Seed, "i32")]).toEqual([0, seed + 1])
  for (let round = 0; round < 3; round++) guess(true)
  expect([state[Brain.Phase], score()]).toEqual([Phase.Ending, 300])
  hold(0, 901)
  expect(state[At.Screen]).toBe(Screen.Initials)
})

test("a guess is not taken until everyone has spoken", () => {
  openRound(Level.Hats, 1)
  tap(Button.A)
  expect(state[Hats.Step]).toBe(0)
})

test("instructions come before a level, and reopening them loses nothing", () => {
  openBrainGame()
  point(Pointer.Clicked, 52, Card.RoundsTop + 5)
  expect([state[At.Screen], state[Brain.Level], state[Brain.Round]]).toEqual([Screen.Help, Level.Maze, 3])
  tap(Button.A)
  waitFor(Phase.Playing)
  walk(wayTo("K"))
  const before = [steps(), state[Maze.X], state[Maze.Y], Quest.Gate, readMaze()]
  for (const button of [Button.B, Button.Down, Button.A]) tap(button)
  expect(state[At.Screen]).toBe(Screen.Help)
  tap(Button.A)
  expect([steps(), state[Maze.X], state[Maze.Y], state[Maze.Quest], readMaze()]).toEqual(before)
})

test("a lamp judges the answer for as long as its reasoning shows, a pause notwithstanding", () => {
  openRound(Level.Hats, 1)
  hold(0, 70)
  expect(state[At.Lamps]).toBe(0)
  for (const button of [Button.Right, Button.A, Button.B, Button.A]) tap(button)
  expect([state[Hats.Step], state[At.Lamps]]).toEqual([1, Lamp.Red])
})

test("Restart goes to the picker, at the round after the last one solved", () => {
  openRound(Level.Odd, 3)
  clickThing(state[Odd.Answer])
  for (const button of [Button.B, Button.Down, Button.Down, Button.A]) tap(button)
  expect([state[Brain.Phase], state[Brain.Level], state[CHOSEN_ROUNDS + Level.Odd]]).toEqual([
    Phase.Picker,
    Level.Odd,
    3,
  ])
})

test("the demo solves a round of each level", () => {
  bootConsole(1)
  for (let game = 0; game < 9 && (state[At.Screen] !== Screen.Demo || state[At.Game] !== BRAIN_GAME); game++)
    startDemo()
  const solved = new Set()
  for (let left = DEMO.reduce((ticks, byte, at) => ticks + (at % 2) * byte, 0); left > 0; left--) {
    tick(0, 0)
    const rightHat = state[Brain.Level] === Level.Hats && state[Hats.Step] === 4 && state[Hats.Choice] === 0
    if (state[Brain.Phase] === Phase.Solved || rightHat) solved.add(state[Brain.Level])
  }
  expect([...solved]).toEqual([Level.Maze, Level.Odd, Level.Hats])
})

describe("drawing only the changes gives the same picture as drawing afresh", () => {
  function expectSamePicture() {
    const before = Buffer.from(frame)
    const sent = draw()
    const incremental = Buffer.from(frame)
    const stale = [...Array(30).keys()].filter(
      (strip) =>
        !((sent >> strip) & 1) &&
        before.compare(incremental, strip * 544, strip * 544 + 544, strip * 544, strip * 544 + 544),
    )
    repaint()
    frame.fill(0x33)
    draw()
    expect([stale, incremental.equals(frame)]).toEqual([[], true])
  }
  const moves = fc.array(fc.tuple(fc.integer({ min: 0, max: 15 }), fc.integer({ min: 1, max: 25 })), {
    minLength: 12,
    maxLength: 12,
  })
  const check = (open, numRuns) =>
    fc.assert(
      fc.property(fc.nat(), moves, (seed, inputs) => {
        open(seed)
        repaint()
        draw()
        for (const [buttons, ticks] of inputs) {
          hold(buttons, ticks)
          expectSamePicture()
        }
      }),
      { seed: 5, numRuns, endOnFailure: true },
    )

  test("in the picker", () => check(openBrainGame, 3))
  test("in a picture", () => check((seed) => openRound(Level.Odd, (seed % 6) + 1, seed), 20))
  test("through wrong picks, the hint and the result", () => {
    openRound(Level.Odd, 5)
    repaint()
    draw()
    for (const offset of [1, 1, 7, 4, 0]) {
      clickThing(state[Odd.Answer] + offset)
      for (const ticks of [0, 3, 40]) {
        hold(Button.Left, ticks)
        expectSamePicture()
      }
    }
    expect([state[Brain.Phase], state[Odd.Misses]]).toEqual([Phase.Solved, 4])
  })
  test("in the hats", () => check((seed) => openRound(Level.Hats, 1, seed), 2))
  test("in the ending", () =>
    check((seed) => {
      openRound(Level.Hats, 1, seed)
      for (let round = 0; round < 3; round++) guess(true)
    }, 2))

  test("all through a maze, its result and the next title card", () => {
    openRound(Level.Maze, 1)
    repaint()
    draw()
    for (const move of shortestWay(readMaze().rows)) {
      tap(BUTTONS[move], 1)
      expectSamePicture()
      hold(0, 3)
    }
    for (let count = 0; count < 18; count++) {
      hold(count === 8 ? Button.A : 0, 5)
      expectSamePicture()
    }
    expect([state[Brain.Round], state[Brain.Phase]]).toEqual([1, Phase.Interlude])
  })
})
