import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { trafficIn } from "../../benchmarks/drive-bot"
import { rowsOf } from "../../shared/assets/pack"
import { Colour, screen } from "../../shared/engine/screen"
import { At, Button, Lamp, Request, Steering, state } from "../../shared/engine/state"
import { CAR_ART } from "../../shared/games/drive/car-art"
import { DEMO } from "../../shared/games/drive/demo.data"
import {
  ABOVE,
  BACK_Y,
  Car,
  Drive,
  FRONT_Y,
  LANE_WIDTH,
  ROAD_X,
  TOP_SPEED,
} from "../../shared/games/drive/layout"
import { startDrive, updateDrive } from "../../shared/games/drive/rules"
import { drawDrive } from "../../shared/games/drive/view"
import { TIMEOUT, pick } from "../soak/length"
import { HUMAN, human } from "./human"

const score = () => state.getAt(At.Score, "u16")
const live = () => state.slice(At.Live, At.Settings).join()

function begin(seed = 1, steering = Steering.Tracking, mode = 0) {
  state.fill(0)
  state[At.Steering] = steering
  state[At.Lane] = 1
  state[At.Mode] = mode
  startDrive(seed)
}

function run(ticks, held = 0) {
  for (let tick = 0; tick < ticks; tick++) {
    state[At.Pressed] = state[At.Repeated] = tick ? 0 : held
    state[At.Held] = held
    updateDrive()
  }
}

function drive(cars, limits = HUMAN, afterTick = () => {}) {
  const hand = human(limits)
  while (score() < cars && !state[Drive.Crash]) {
    state[At.Lane] = hand(state)
    updateDrive()
    afterTick()
  }
}

describe("steering", () => {
  test("the car moves on the tick that the card's lane changes, and is there five ticks later", () => {
    begin()
    run(110)
    state[At.Lane] = 2
    run(1)
    expect(state[Drive.X]).toBe(ROAD_X + LANE_WIDTH + 5)
    run(4)
    expect(state[Drive.X]).toBe(ROAD_X + 2 * LANE_WIDTH)
  })

  test("the stick changes lanes only when there is no sensor, and stops at the kerb", () => {
    begin()
    run(10, Button.Left)
    expect(state[Drive.Lane]).toBe(1)
    state[At.Steering] = Steering.Absent
    const lanes = [Button.Left, Button.Left, Button.Right, Button.Right, Button.Right].map((button) => {
      run(2, button)
      return state[Drive.Lane]
    })
    expect(lanes).toEqual([0, 0, 1, 2, 2])
  })

  test("the stick and the second sensor both reach the front and the back", () => {
    begin()
    run(45, Button.Up)
    expect(state[Drive.Y]).toBe(FRONT_Y)
    run(45, Button.Down)
    expect(state[Drive.Y]).toBe(BACK_Y)
    begin()
    state[At.Depth] = 255
    run(45)
    expect(state[Drive.Y]).toBe(FRONT_Y)
    state[At.Depth] = 1
    run(45)
    expect(state[Drive.Y]).toBe(BACK_Y)
  })

  test.each([Steering.Lost, Steering.Latched])("fault %i stops the game until it ends", (fault) => {
    begin()
    run(130)
    state[At.Steering] = fault
    run(1)
    const frozen = live()
    const traffic = trafficIn(state)
    run(600, Button.Up)
    expect([live(), state[At.Lamps], state[Drive.Fault]]).toEqual([frozen, Lamp.Yellow, fault])
    state[At.Steering] = Steering.Tracking
    run(30)
    expect(trafficIn(state)).toEqual(traffic)
    run(10)
    expect(trafficIn(state)[0].top).toBeGreaterThan(traffic[0].top)
    expect(state[At.Lamps]).toBe(Lamp.Green)
  })

  test("A hands a stopped game to the stick, for that game only", () => {
    begin(1, Steering.Lost)
    run(5)
    run(1, Button.A)
    run(1, Button.Right)
    expect([state[Drive.Fault], state[Drive.Lane]]).toEqual([0, 2])
    begin(1, Steering.Lost)
    run(1)
    expect(state[Drive.Fault]).toBe(Steering.Lost)
  })
})

describe("traffic", () => {
  test("each car scores once, when it is behind the player, and none vanishes on the screen", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(1), (seed, mode) => {
        begin(seed, Steering.Tracking, mode)
        let before = []
        let gone = 0
        drive(110, HUMAN, () => {
          const cars = trafficIn(state)
          for (const old of before) {
            if (cars.some((car) => car.lane === old.lane && car.top >= old.top && car.top <= old.top + 3))
              continue
            if (old.top < 132) throw new Error(`A car vanished at ${old.top}`)
            gone++
          }
          const passed = gone + cars.filter((car) => car.top >= BACK_Y + 24).length
          if (score() !== passed) throw new Error(`${score()} points for ${passed} cars`)
          before = cars
        })
        expect(gone).toBeGreaterThan(100)
      }),
      { seed: 1, numRuns: 10 },
    )
  })

  test("it grows faster and denser, and has five kinds of car", () => {
    begin()
    const kinds = new Set()
    const stretch = (until) => {
      const counts = []
      drive(until, HUMAN, () => {
        const cars = trafficIn(state)
        counts.push(cars.length)
        for (const car of cars) kinds.add(car.kind)
      })
      return { cars: counts.reduce((sum, count) => sum + count) / counts.length, speed: state[Drive.Speed] }
    }
    stretch(1)
    const [early, middle, late] = [stretch(12), stretch(50), stretch(150)]
    expect(middle.speed).toBeGreaterThan(early.speed)
    expect(late.speed).toBe(TOP_SPEED)
    expect(middle.cars).toBeGreaterThan(early.cars)
    expect(late.cars).toBeGreaterThan(middle.cars)
    expect([...kinds].sort()).toEqual([1, 2, 3, 4, 5])
  })

  test("a bot with a person's reactions and hand gets through 1,000 games", { timeout: TIMEOUT }, () => {
    // Traffic stops getting harder at 96 cars, or 36 in rush hour.
    const cars = pick([110, 50], [1000, 1000])
    const crashes = []
    for (let seed = 0; seed < 1000; seed++) {
      begin(seed, Steering.Tracking, seed & 1)
      drive(cars[seed & 1])
      if (state[Drive.Crash]) crashes.push({ seed, score: score() })
    }
    expect(crashes).toEqual([])
  })

  test("the same bot crashes when it takes half a second to react", () => {
    begin()
    drive(110, { ...HUMAN, reactionTicks: 30 })
    expect(state[Drive.Crash]).toBe(1)
  })

  test.each([0, 1, 2])("resting in lane %i soon ends in a crash, red lamps, and the game's end", (lane) => {
    begin(lane)
    state[At.Lane] = lane
    for (let tick = 0; tick < 1200 && !state[Drive.Crash]; tick++) updateDrive()
    expect([state[At.Lamps], state[At.Request]]).toEqual([Lamp.Red, Request.None])
    run(90)
    expect([state[At.Lamps], state[At.Request]]).toEqual([Lamp.Red, Request.Finish])
  })

  test("the demo drives for twenty seconds without a crash", () => {
    begin(1, Steering.Absent)
    let ticks = 0
    for (let at = 0; at < DEMO.length; at += 2) {
      run(DEMO[at + 1], DEMO[at])
      ticks += DEMO[at + 1]
    }
    expect(ticks).toBeGreaterThan(1200)
    expect(state[Drive.Crash]).toBe(0)
    expect(score()).toBeGreaterThan(10)
  })
})

describe("collisions", () => {
  const [X, Y] = [ROAD_X + LANE_WIDTH, 60]

  /** Stands a car at an offset from the player's, with the traffic held still. */
  function park(kind, right, below) {
    begin()
    state[Drive.Y] = Y
    state[Drive.Cars + Car.Kind] = kind
    state[Drive.Cars + Car.X] = X + right
    state[Drive.Cars + Car.Start] = Y + below + ABOVE
  }

  /** The pixels that the view paints for a car, drawn in the left lane. Only windows have the road's colour. */
  function drawnPixels(kind) {
    park(kind, -LANE_WIDTH, 0)
    state[Drive.Countdown] = 0
    // The player's car is drawn another way than the traffic.
    if (kind === 0) state[Drive.X] = ROAD_X
    drawDrive(true)
    const pixels = []
    for (let x = -2; x < 16; x++) {
      for (let y = -2; y < 32; y++) {
        const colour = screen.get(ROAD_X + x, Y + y)
        if (colour !== Colour.Slate) pixels.push({ x, y, colour })
      }
    }
    return pixels
  }

  test.each([0, 1, 2, 3, 4, 5])("car %i is drawn as its art says", (kind) => {
    const rows = rowsOf(CAR_ART[kind]).map((row) => [...row].fill("."))
    for (const { x, y, colour } of drawnPixels(kind)) rows[y][x] = "kwrpoysngfcbvude"[colour]
    expect(rows.map((row) => row.join(""))).toEqual(rowsOf(CAR_ART[kind].replaceAll("d", ".")))
  })

  test.each([1, 2, 3, 4, 5])("car %i crashes at exactly the offsets where drawn pixels meet", (kind) => {
    const player = new Set(drawnPixels(0).map(({ x, y }) => x * 1000 + y))
    const other = drawnPixels(kind)
    const wrong = []
    for (let right = -16; right <= 16; right++) {
      for (let below = -32; below <= 32; below++) {
        park(kind, right, below)
        updateDrive()
        const meet = other.some(({ x, y }) => player.has((x + right) * 1000 + y + below))
        if (meet !== (state[Drive.Crash] === 1)) wrong.push({ right, below, meet })
      }
    }
    expect(wrong).toEqual([])
  })

  test("swerving into a car alongside is a crash, as soon as they touch", () => {
    park(1, LANE_WIDTH, 3)
    state[At.Lane] = 2
    run(1)
    expect(state[Drive.Crash]).toBe(0)
    run(1)
    expect(state[Drive.Crash]).toBe(1)
  })
})
