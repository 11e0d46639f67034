import { drawBand } from "../../engine/band"
import { drawPicture, drawText } from "../../engine/draw"
import { ALL_STRIPS, COLUMN_BYTES, Colour, STRIP_WIDTH, frame, screen, strips } from "../../engine/screen"
import { At, Setting, Steering, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { CAR_BLACK, CAR_BODY, CAR_COLOUR, CAR_LENGTH, CAR_WHITE } from "./cars.data"
import {
  ABOVE,
  BEACH_X,
  CAR_WIDTH,
  COUNT_TICKS,
  Car,
  DASH_PERIOD,
  Drive,
  LANE_WIDTH,
  ROAD_WIDTH,
  ROAD_X,
  SEA_STRIPS,
  SWELL_PERIOD,
  VERGE_X,
} from "./layout"
import { BLAST, BLAST_SIZE, CARD_LOST, COUNTDOWN_DISC, PANEL, SENSOR_STUCK } from "./pictures.data"
import { BEACH, DASHES, KERBS, SEA, SIGHTS, VERGE } from "./scenery.data"

const BEACH_STRIPS = 0x3f << 6
const ROAD_STRIPS = 0x7f << 12
const VERGE_STRIPS = 0x7 << 19

const LINE_X = ROAD_X + 17
/** Each readout's last digit is here, inside two strips, so that most changes cost only those two. */
const UNITS_X = 220
const DIGIT_WIDTH = 12
const MPH_PER_SPEED = 3

function drawCar(kind: number, x: number, y: number): void {
  screen.fillRect(x + 3, y + 5, CAR_WIDTH - 6, CAR_LENGTH[kind] - 10, Colour.Cyan)
  screen.drawTransparentImage(CAR_BODY[kind], x, y, CAR_COLOUR[kind])
  screen.drawTransparentImage(CAR_BLACK[kind], x, y, Colour.Black)
  screen.drawTransparentImage(CAR_WHITE[kind], x, y, Colour.White)
}

/** A tab on the road's bottom edge, which meets a lane line just as the card does. */
function drawCard(): void {
  const near = state[Setting.NearLine]
  let along = idiv(
    ((state.getAt(At.FilteredMm, "u16") >> 1) - near) * LANE_WIDTH,
    state[Setting.FarLine] - near || 1,
  )
  if (state[Setting.Reversed]) along = LANE_WIDTH - along
  screen.fillRect(LINE_X - 3 + (along < -14 ? -14 : along > 35 ? 35 : along), 131, 7, 4, Colour.Yellow)
}

function drawBlast(): void {
  const step = state[Drive.Crash] >> 3
  const x = Math.min(Math.max(state[Drive.CrashX] - BLAST_SIZE / 2, ROAD_X), ROAD_X + ROAD_WIDTH - BLAST_SIZE)
  drawPicture(BLAST[step < 3 ? step : 3 + (step & 1)], x, state[Drive.CrashY] - BLAST_SIZE / 2)
}

function drawRoad(): void {
  frame.fillAt(ROAD_X * COLUMN_BYTES, ROAD_WIDTH * COLUMN_BYTES, Colour.Slate * 0x11)
  const dash = DASH_PERIOD - state[Drive.Dashes]
  frame.blitAt(LINE_X * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  frame.blitAt((LINE_X + LANE_WIDTH) * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  if (state[Drive.ByCard] && !state[Drive.Fault]) drawCard()
  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    if (state[at]) drawCar(state[at + Car.Kind], state[at + Car.X], state[at] - ABOVE)
  }
  drawCar(0, state[Drive.X], state[Drive.Y])

  if (state[Drive.Crash]) drawBlast()
  else if (state[Drive.Countdown]) {
    drawPicture(COUNTDOWN_DISC, 110, 44)
    drawText(`${idiv(state[Drive.Countdown] - 1, COUNT_TICKS) + 1}`, 119, 51, Colour.Yellow, 2)
  }
}

/** Repaints those of the last four digits that differ from `old`, or all of them when that is negative. */
function drawReadout(value: number, old: number, y: number): number {
  let x = UNITS_X + DIGIT_WIDTH
  while (value !== old && x > UNITS_X - 3 * DIGIT_WIDTH) {
    x -= DIGIT_WIDTH
    screen.fillRect(x, y, DIGIT_WIDTH, 14, Colour.Black)
    if (value || x === UNITS_X) drawText(`${value % 10}`, x, y, Colour.White, 2)
    value = idiv(value, 10)
    if (old > 0) old = idiv(old, 10)
  }
  return strips(x, UNITS_X + DIGIT_WIDTH - x)
}

/** Each strip of sea moves on when `Drive.Swell` comes round to it. */
function drawSea(fresh: boolean): number {
  const swell = state[Drive.Swell]
  const behind = (swell - shown[Drive.Swell] + SWELL_PERIOD) % SWELL_PERIOD
  let changed = 0
  for (let age = fresh || behind > SEA_STRIPS ? SEA_STRIPS : behind; age > 0; age--) {
    const turn = swell + SEA_STRIPS + 1 - age
    const strip = (turn * 5) % SEA_STRIPS
    drawBand(SEA, strip * STRIP_WIDTH, strip * strip * 11 + strip * 19 + idiv(turn, SEA_STRIPS) * 2)
    changed |= 1 << strip
  }
  return changed
}

export function drawDrive(fresh: boolean): number {
  let changed = ROAD_STRIPS
  if (fresh) {
    changed = ALL_STRIPS
    drawPicture(KERBS, 0, 0)
    drawPicture(PANEL, 0, 0)
    drawReadout(state.getAt(At.Best, "u16"), -1, 77)
  } else if (state[Drive.Fault]) return 0

  drawRoad()
  if (fresh || state[Drive.Beach] !== shown[Drive.Beach] || state[Drive.Sight] !== shown[Drive.Sight]) {
    drawBand(BEACH, BEACH_X, state[Drive.Beach])
    if (state[Drive.Beach] < 74)
      drawPicture(SIGHTS[state[Drive.Sight]], BEACH_X + 1, state[Drive.Beach] * 2 - 12)
    changed |= BEACH_STRIPS
  }
  if (fresh || state[Drive.Verge] !== shown[Drive.Verge]) {
    drawBand(VERGE, VERGE_X, state[Drive.Verge])
    changed |= VERGE_STRIPS
  }
  if (fresh || state[Drive.Swell] !== shown[Drive.Swell]) changed |= drawSea(fresh)

  const score = state.getAt(Drive.PanelScore, "u16")
  const oldScore = fresh ? -1 : shown.getAt(Drive.PanelScore, "u16")
  if (score !== oldScore) changed |= drawReadout(score, oldScore, 42)
  if (fresh || state[Drive.Speed] !== shown[Drive.Speed]) {
    changed |= drawReadout(
      state[Drive.Speed] * MPH_PER_SPEED,
      fresh ? -1 : shown[Drive.Speed] * MPH_PER_SPEED,
      112,
    )
  }

  if (state[Drive.Fault]) drawPicture(state[Drive.Fault] === Steering.Lost ? CARD_LOST : SENSOR_STUCK, 0, 0)
  return changed
}
