import { describe, expect, test } from "vitest"
import { rowsOf } from "../../shared/assets/pack"
import { COLOUR_LETTERS } from "../../shared/assets/picture"
import { PALETTE } from "../../shared/engine/palette.data"
import { state } from "../../shared/engine/state"
import { reasoning } from "../../shared/games/brain/hats/reasoning"
import { Level, Odd } from "../../shared/games/brain/layout"
import { EASY, HARD } from "../../shared/games/brain/odd/scenes"
import { THING_ART } from "../../shared/games/brain/odd/things"
import { oddHeading, oddReason } from "../../shared/games/brain/odd/view"
import {
  generatePuzzle,
  readDeal,
  readFewestSteps,
  readMaze,
  readReasoning,
} from "../../shared/host/brain-puzzles"
import { TIMEOUT, pick } from "../soak/length"
import { couldWear, dealFault, mazeFault, shortestWay, worldsAfter } from "./checkers"

const SEEDS = Array.from({ length: 10_000 }, (_, index) => (index % 2 ? index : 0x7fffffff - index * 104_729))

/** Every seed, at one round each in turn; at every round in a long run. */
function eachPuzzle(level, rounds, check) {
  const faults = SEEDS.flatMap((seed, index) =>
    Array.from({ length: pick(1, rounds) }, (_, offset) => {
      const round = (((index >> 1) + offset) % rounds) + 1
      const fault = check(round, generatePuzzle(level, seed, round))
      return fault ? `seed ${seed}, round ${round}: ${fault}` : []
    }).flat(),
  )
  expect(faults.slice(0, 5)).toEqual([])
}

describe("mazes", () => {
  test("the checker refuses unfair mazes", () => {
    const maze = (...rows) => ({ rows: ["#######", ...rows, "#######"] })
    expect(mazeFault(maze("#K.SGE#"))).toBeUndefined()
    expect(mazeFault(maze("#S.GKE#"))).toBe("no way out")
    expect(mazeFault(maze("#K.SGE#", "#.....#"))).toBe("a way round the gate")
  })

  test(
    "10,000 seeds are fair, grow to 29×15, and know their fewest steps",
    () => {
      eachPuzzle(Level.Maze, 5, (round) => {
        const { rows } = readMaze()
        if (`${rows[0].length}×${rows.length}` !== ["15×7", "19×9", "23×11", "25×13", "29×15"][round - 1])
          return "size"
        if (shortestWay(rows)?.length !== readFewestSteps()) return "fewest steps"
        const withoutGate = shortestWay(rows.map((row) => row.replace("G", ".")))
        if (readFewestSteps() < withoutGate.length + 8) return "the key is too near the way out"
        return mazeFault({ rows })
      })
    },
    TIMEOUT,
  )

  test(
    "no seed takes more than 13 ticks: a maze is never thrown away and grown again",
    () => {
      for (let round = 1; round <= 5; round++) {
        const ticks = SEEDS.slice(0, pick(500, undefined)).map((seed) =>
          generatePuzzle(Level.Maze, seed, round),
        )
        expect(Math.max(...ticks)).toBeLessThanOrEqual(13)
      }
    },
    TIMEOUT,
  )
})

describe("pictures", () => {
  const names = Object.keys(THING_ART)
  const things = () =>
    Array.from({ length: 12 }, (_, at) => ({
      name: names[state[Odd.Sprites + at]],
      x: state[Odd.Xs + at],
      y: state[Odd.Ys + at],
    }))

  test(
    "10,000 seeds have exactly one odd thing, in reach and clear of the others",
    () => {
      const [scenes, places, oddThings] = [new Set(), new Set(), new Set()]
      eachPuzzle(Level.Odd, 6, () => {
        const all = things()
        const loners = all.filter(({ name }) => all.filter((other) => other.name === name).length < 3)
        if (loners.length !== 1 || loners[0] !== all[state[Odd.Answer]]) return "not exactly one odd thing"
        if (all.some(({ x, y }) => x < 16 || x > 224 || y < 30 || y > 119)) return "out of reach"
        if (
          all.some((a) => all.some((b) => a !== b && Math.abs(a.x - b.x) <= 28 && Math.abs(a.y - b.y) <= 24))
        )
          return "overlap"
        state[Odd.Misses] = 2
        if (oddHeading().length > 33 || oddReason().length > 38) return "text too long"
        if (
          /left/.test(oddHeading()) !== loners[0].x < 80 ||
          /right/.test(oddHeading()) !== loners[0].x >= 160
        )
          return "wrong hint"
        scenes.add(state[Odd.Scene])
        places.add(`${state[Odd.Scene]} ${state[Odd.Answer]}`)
        oddThings.add(`${state[Odd.Scene]} ${loners[0].name}`)
      })
      const count = EASY.length + HARD.length
      expect(count).toBeGreaterThanOrEqual(6)
      expect([scenes.size, places.size, oddThings.size]).toEqual([count, count * 12, count * 3])
    },
    TIMEOUT,
  )

  test("an odd thing never differs by colour alone", () => {
    // Each pixel as someone sees it who can tell only dark from light.
    const shades = (name) =>
      [...rowsOf(THING_ART[name]).join("")].map((letter) => {
        if (letter === ".") return "none"
        const [red, green, blue] = PALETTE.subarray(COLOUR_LETTERS.indexOf(letter) * 3)
        return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? "dark" : "light"
      })
    for (const { belong, odd } of [...EASY, ...HARD]) {
      for (const { thing } of odd) {
        for (const other of belong) {
          const [first, second] = [shades(thing), shades(other)]
          expect(
            first.filter((shade, at) => shade !== second[at]).length,
            `${thing} and ${other}`,
          ).toBeGreaterThanOrEqual(3)
        }
      }
    }
  })

  test("a play shows six different scenes", () => {
    for (const seed of SEEDS.slice(0, 200)) {
      const scenes = [1, 2, 3, 4, 5, 6].map(
        (round) => generatePuzzle(Level.Odd, seed, round) && state[Odd.Scene],
      )
      expect(new Set(scenes).size).toBe(6)
    }
  })
})

describe("hats", () => {
  const classic = {
    supply: { black: 3, white: 2 },
    statements: [0, 1].map((speaker) => ({ speaker, knows: false })),
    answer: "black",
  }
  const dealsOf = (round) => SEEDS.map((seed) => generatePuzzle(Level.Hats, seed, round) && readDeal())
  const share = (deals, holds) => deals.filter(holds).length / deals.length

  test("the checker refuses unfair deals", () => {
    const hats = ["black", "black", "black"]
    expect(dealFault({ ...classic, hats })).toBeUndefined()
    expect(dealFault({ ...classic, hats: ["black", "white", "white"] })).toMatch(/false statement/)
    expect(dealFault({ ...classic, hats, statements: classic.statements.slice(1) })).toMatch(
      /does not follow/,
    )
  })

  test(
    "10,000 seeds are fair, and are dealt within 300 ms of ticks",
    () => {
      eachPuzzle(Level.Hats, 3, (_, ticks) => (ticks > 16 ? `${ticks} ticks` : dealFault(readDeal())))
    },
    TIMEOUT,
  )

  test("the classic comes first, and later deals vary", () => {
    const [first, ...later] = [1, 2, 3].map(dealsOf)
    expect(new Set(first.map(({ hats, ...rest }) => hats[2] + JSON.stringify(rest)))).toEqual(
      new Set(["black" + JSON.stringify(classic)]),
    )
    for (const deals of [...later, [...first, ...later.flat()]]) {
      expect(share(deals, (deal) => deal.answer === "black")).toBeGreaterThan(1 / 3)
      expect(share(deals, (deal) => deal.answer === "white")).toBeGreaterThan(1 / 3)
    }
    for (const deals of later) {
      const mustLook = ({ supply, statements }) =>
        new Set(worldsAfter(supply, statements).map((world) => world[2])).size > 1
      expect(share(deals.slice(0, 1000), mustLook)).toBeGreaterThan(0.45)
      expect(new Set(deals.map(({ supply }) => JSON.stringify(supply))).size).toBe(7)
      expect(new Set(deals.map(({ statements }) => JSON.stringify(statements))).size).toBeGreaterThanOrEqual(
        10,
      )
    }
  })

  test("every claim in the reasoning is true, and fits the screen", () => {
    const kinds = new Set()
    for (const seed of SEEDS.slice(0, 1500)) {
      generatePuzzle(Level.Hats, seed, (seed % 3) + 1)
      const { supply, hats, statements, answer } = readDeal()
      const [sight, suppose, consequence, conclusion] = readReasoning()
      const [, rival, name, friendsHat] = /were (\w+)\. Then (\w+) would see \1 on you and (\w+) on/.exec(
        suppose,
      )
      const speaker = ["Ada", "Ben"].indexOf(name)
      const turn = statements.findIndex((statement) => statement.speaker === speaker)
      const supposed = [hats[0], hats[1], rival]
      const options = couldWear(worldsAfter(supply, statements.slice(0, turn)), supposed, speaker)
      const byCounting = couldWear(worldsAfter(supply, []), supposed, speaker).length === 1
      const claimed = /ine is (\w+)/.exec(consequence)?.[1]

      expect(sight).toContain(`Ada wears ${hats[0]} and Ben wears ${hats[1]}`)
      expect([rival === answer, friendsHat]).toEqual([false, hats[1 - speaker]])
      expect(options).toEqual(claimed ? [claimed] : ["black", "white"])
      expect(consequence.includes("no other")).toBe(byCounting)
      if (consequence.includes("have known"))
        expect(consequence.includes("would not have")).toBe(statements[0].knows)
      expect(statements[turn].knows).toBe(!claimed)
      expect(conclusion).toContain(`${name} said "I ${claimed ? "don't " : ""}know."`)
      expect(conclusion).toContain(`It must be ${answer}.`)
      expect(Math.max(...[1, 2, 3, 4].flatMap(reasoning).map((line) => line.length))).toBeLessThanOrEqual(38)
      kinds.add(consequence.slice(4, 7))
    }
    expect(kinds.size).toBe(3)
  })
})
