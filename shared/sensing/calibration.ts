// The player holds the card in each lane, and the lines go half-way between.
import { playSound } from "../engine/audio"
import { drawCentred, drawPicture, drawText } from "../engine/draw"
import { Scene } from "../engine/game"
import { Colour, WIDTH, screen, strips } from "../engine/screen"
import { At, Button, Request, Setting, Steering, repaint, shown, state } from "../engine/state"
import { changed, confirmed, drawPage } from "../shell/page"
import { visit } from "../shell/screens"
import {
  Calibration,
  LANE_COUNT,
  LANE_PIXELS,
  LEAST_LANE_MM,
  Problem,
  READING_TOP,
  ROAD_LEFT,
  ROAD_TOP,
} from "./calibration-layout"
import {
  CARD,
  HINTS,
  MEASURED,
  PROBLEMS,
  PROMPTS,
  REFUSED_SOUND,
  ROAD,
  SAVED_SOUND,
  SENSOR_WORDS,
} from "./calibration.data"

/** Digits that change on every frame cannot be read. */
const TICKS_PER_READING = 6
const DIGITS_LEFT = 80
const DIGITS_WIDTH = 40

function mark(lane: number): number {
  return state.getAt(Calibration.Marks + 2 * lane, "u16")
}

/** Takes the card's distance for this lane, and with the last lane sets the lines. */
function measure(lane: number): Problem {
  if (state[At.Steering] !== Steering.Tracking) return Problem.NoReading
  const mm = state.getAt(At.FilteredMm, "u16")
  state.setAt(Calibration.Marks + 2 * lane, "u16", mm)
  if (lane && Math.abs(mm - mark(lane - 1)) < LEAST_LANE_MM) return Problem.TooClose
  if (lane < 2) return Problem.None

  const middle = mark(1)
  const reversed = mm < middle ? 1 : 0
  if (mark(0) > middle !== mm < middle) return Problem.OutOfOrder
  const farLine = (middle + mark(2 - 2 * reversed)) >> 2
  if (farLine > 255) return Problem.TooFar
  state[Setting.NearLine] = (middle + mark(2 * reversed)) >> 2
  state[Setting.FarLine] = farLine
  state[Setting.Reversed] = reversed
  playSound(SAVED_SOUND)
  return Problem.None
}

function drawRoad(step: number): void {
  drawPicture(ROAD, 0, 0)
  const cardLane = step < LANE_COUNT ? step : state[At.Lane]
  for (let lane = 0; lane < LANE_COUNT; lane++) {
    const x = ROAD_LEFT + lane * LANE_PIXELS
    if (lane === cardLane) drawPicture(CARD, x, ROAD_TOP)
    else if (lane < step) {
      drawPicture(MEASURED, x, ROAD_TOP)
      drawCentred(`${mark(lane)} mm`, x + LANE_PIXELS / 2, ROAD_TOP + 30, Colour.White, 1)
    }
  }
}

function laneStrips(lane: number): number {
  return strips(ROAD_LEFT + lane * LANE_PIXELS, LANE_PIXELS)
}

/** Returns the strips. Unless `whole` is set, only the digits have changed. */
function drawReading(whole: boolean): number {
  const words = SENSOR_WORDS[state[At.Steering]]
  if (whole) {
    screen.fillRect(ROAD_LEFT, READING_TOP, LANE_COUNT * LANE_PIXELS, 16, Colour.Navy)
    if (words) drawCentred(words, WIDTH / 2, READING_TOP, Colour.Orange, 2)
    else drawText("MM", DIGITS_LEFT + DIGITS_WIDTH + 12, READING_TOP, Colour.Cyan, 2)
  }
  if (!words) {
    const digits = `${state.getAt(Calibration.Reading, "u16")}`
    screen.fillRect(DIGITS_LEFT, READING_TOP, DIGITS_WIDTH, 16, Colour.Navy)
    drawText(digits, DIGITS_LEFT + DIGITS_WIDTH - 12 * digits.length, READING_TOP, Colour.Cyan, 2)
  }
  return whole ? strips(ROAD_LEFT, LANE_COUNT * LANE_PIXELS) : strips(DIGITS_LEFT, DIGITS_WIDTH)
}

export const calibration: Scene = {
  update: () => {
    if (visit.age % TICKS_PER_READING === 1) state.blitAt(Calibration.Reading, state, At.FilteredMm, 2)
    let step = state[Calibration.Step]
    let problem = Problem.None
    if (step && state[At.Pressed] & Button.Left) step--
    else if (!confirmed()) {
      // Only this complaint goes by itself, once there is a reading.
      if (state[Calibration.Problem] !== Problem.NoReading || state[At.Steering] !== Steering.Tracking) return
    } else if (step === LANE_COUNT) state[At.Request] = Request.Finish
    else {
      problem = measure(step)
      if (problem) playSound(REFUSED_SOUND)
      else step++
    }
    state[Calibration.Step] = step
    state[Calibration.Problem] = problem
    repaint()
  },
  draw: (fresh) => {
    const step = state[Calibration.Step]
    let touched = 0
    if (fresh) {
      drawPage("CALIBRATE", HINTS[step])
      drawCentred(PROMPTS[step], WIDTH / 2, ROAD_TOP - 12, Colour.White, 1)
      drawPicture(PROBLEMS[state[Calibration.Problem]], 0, 0)
    }
    if (fresh || (step === LANE_COUNT && changed(At.Lane))) {
      drawRoad(step)
      touched = laneStrips(shown[At.Lane]) | laneStrips(state[At.Lane])
    }
    const whole = fresh || changed(At.Steering)
    if (whole || state.getAt(Calibration.Reading, "u16") !== shown.getAt(Calibration.Reading, "u16"))
      touched |= drawReading(whole)
    return touched
  },
}
