// From the card's crossing a lane line to the car's moving on the LCD, beside the usual filters.
import { type LaneChange, onLaneChange } from "../recordings/replay-distance"
import { At, Steering } from "../shared/engine/state"
import { BACK_Y, Drive, FRONT_Y, LANE_WIDTH, ROAD_X } from "../shared/games/drive/layout"
import { Screen } from "../shared/shell/screens"
import { attachLink } from "../simulator/attach-link"
import { percentile } from "../simulator/frame-meter"
import { LCD_WIDTH } from "../simulator/parts/lcd"
import { type Road, attachSonars } from "../simulator/parts/road"
import type { Board } from "../simulator/player"
import { BASELINES, PulseTimer, TIMED_PIN, runBaseline } from "./steering-baselines"
import { type Score, scoreChanges } from "./steering-hands"
import { type Scenario, type Trial, secondCardAt, setUpTrial } from "./steering-scenarios"

export interface FilterResult {
  name: string
  medianMs: number
  p95Ms: number
  /** Changes to a lane that the card had not been in for a quarter of a second. */
  falseChanges: number
}

export interface SteeringResult {
  /** How many slides were timed. */
  slides: number
  firmware: FilterResult
  rawPing: FilterResult
  medianOfFive: FilterResult
  slidingMedian: FilterResult
}

/** The inside of the player's car, from its top left corner. */
const PATCH = { x: 3, y: 3, width: 8, height: 18 }
/** The mirror shows a crash or a pause this much later, at most. */
const MIRROR_LAG_MS = 60

/** Learns the car's look from the start of a game, and returns a function that finds its left edge. */
function learnCar({ lcd }: Board): () => number | undefined {
  const offsets = Array.from(
    { length: PATCH.width * PATCH.height },
    (_, index) => (PATCH.y + Math.floor(index / PATCH.width)) * LCD_WIDTH + PATCH.x + (index % PATCH.width),
  )
  const look = offsets.map((offset) => lcd.pixels[BACK_Y * LCD_WIDTH + ROAD_X + LANE_WIDTH + offset])
  return () => {
    const { pixels } = lcd
    for (let y = BACK_Y; y >= FRONT_Y; y--) {
      for (let x = ROAD_X; x <= ROAD_X + 2 * LANE_WIDTH; x++) {
        if (offsets.every((offset, index) => pixels[y * LCD_WIDTH + x + offset] === look[index])) return x
      }
    }
  }
}

function placeCards(road: Road, scenario: Scenario, trial: Trial, startMicros: number): void {
  const timeMs = (micros: number): number => (micros - startMicros) / 1000
  road.noise = trial.noise
  road.steering?.hold((micros) => trial.cardAt(timeMs(micros)))
  if (scenario.second) road.second?.hold((micros) => secondCardAt(timeMs(micros)))
}

interface Drives {
  decisions: LaneChange[]
  /** For each decision that the LCD showed, how much later. */
  drawMs: Map<LaneChange, number>
  /** Moments at which the game was not being driven: it had crashed, or was starting again. */
  stoppedMs: number[]
}

/** The hand takes no notice of the traffic, so each crash is followed by a new game. */
function drive(board: Board, scenario: Scenario, trial: Trial, millis: number): Drives {
  const { core, lcd } = board
  const link = attachLink(core)
  let state: Uint8Array | undefined
  link.on("frame", (frame) => (state = frame))
  const isDriving = (): boolean => state?.[At.Screen] === Screen.Playing && !state[Drive.Crash]
  function newGame(): void {
    link.open(Screen.Instructions, 0)
    board.until(() => state?.[At.Screen] === Screen.Instructions)
    board.tap("a")
    board.until(isDriving)
  }
  board.until(() => state !== undefined)
  newGame()
  const findCar = learnCar(board)

  const startMicros = core.now()
  const nowMs = (): number => (core.now() - startMicros) / 1000
  const drives: Drives = { decisions: [], drawMs: new Map(), stoppedMs: [] }
  let awaited: { decision: LaneChange; fromX: number } | undefined
  onLaneChange(board, (lane) => {
    const decision = { timeMs: nowMs(), lane }
    const fromX = findCar()
    drives.decisions.push(decision)
    awaited = fromX === undefined ? undefined : { decision, fromX }
  })
  lcd.onWrite(() => {
    const x = awaited && findCar()
    // The countdown or a crash may hide the car.
    if (x === undefined) awaited = undefined
    if (!awaited || x === undefined) return
    const { decision, fromX } = awaited
    const goal = ROAD_X + decision.lane * LANE_WIDTH
    if (x !== goal && Math.abs(x - goal) >= Math.abs(fromX - goal)) return
    drives.drawMs.set(decision, nowMs() - decision.timeMs)
    awaited = undefined
  })

  placeCards(board.road, scenario, trial, startMicros)
  while (nowMs() < millis) {
    board.run(15)
    if (isDriving() && state?.[At.Steering] === Steering.Tracking) continue
    const fromMs = nowMs() - MIRROR_LAG_MS
    if (!isDriving()) newGame()
    for (let timeMs = fromMs; timeMs <= nowMs(); timeMs += 10) drives.stoppedMs.push(timeMs)
  }
  return drives
}

/** `board` must be freshly powered on, with a sonar or infrared sensor and an LCD. */
export function measureSteering(board: Board, scenario: Scenario, seconds: number, seed = 1): SteeringResult {
  const millis = seconds * 1000
  const trial = setUpTrial(scenario, millis, seed)
  const { hand } = trial
  board.untilMenu()
  const { decisions, drawMs, stoppedMs } = drive(board, scenario, trial, millis)

  // Whether a slide is timed does not depend on how quickly it was followed, and is the same for every filter.
  const timed = hand.arrivals.map(({ timeMs }) => !stoppedMs.some((at) => at > timeMs && at < timeMs + 150))
  const usualDrawMs = percentile([...drawMs.values()], 0.5)
  if (!timed.includes(true) || drawMs.size === 0) throw new Error("The car never followed the card.")
  const shown = decisions.map((decision) => ({
    lane: decision.lane,
    timeMs: decision.timeMs + (drawMs.get(decision) ?? usualDrawMs),
  }))

  function summarise(name: string, { latenciesMs, falseChanges }: Score): FilterResult {
    const latencies = latenciesMs.filter((_, index) => timed[index])
    return { name, medianMs: percentile(latencies, 0.5), p95Ms: percentile(latencies, 0.95), falseChanges }
  }

  const [rawPing, medianOfFive, slidingMedian] = BASELINES.map((baseline) => {
    const timer = new PulseTimer()
    const pins = { sonar: { trigger: 0, echo: TIMED_PIN }, secondSonar: { trigger: 0, echo: TIMED_PIN + 1 } }
    placeCards(attachSonars(timer, pins, seed), scenario, trial, 0)
    return summarise(
      baseline.name,
      scoreChanges(hand, runBaseline(baseline, timer, millis, usualDrawMs), millis),
    )
  })
  const firmware = summarise("Sideshow", scoreChanges(hand, shown, millis))
  return { slides: timed.filter(Boolean).length, firmware, rawPing, medianOfFive, slidingMedian }
}
