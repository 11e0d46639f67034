import { drawBand } from "../../engine/band"
import { drawPicture, drawText } from "../../engine/draw"
import {
  ALL_STRIPS,
  COLUMN_BYTES,
  Colour,
  HEIGHT,
  STRIP_WIDTH,
  frame,
  screen,
  strips,
} from "../../engine/screen"
import { At, Steering, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { CAR_BLACK, CAR_BODY, CAR_COLOUR, CAR_WHITE, PLAYER } from "./cars.data"
import {
  ABOVE,
  BEACH_X,
  CAR_WIDTH,
  COUNT_TICKS,
  Car,
  DASH_PERIOD,
  Drive,
  LANE_WIDTH,
  LINE_X,
  PLAYER_LENGTH,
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

const PLAYER_BYTES = (CAR_WIDTH - 1) * COLUMN_BYTES + PLAYER_LENGTH / 2
const SIGHT_HEIGHT = 12
/** Each readout's last digit is here, inside two strips, so that most changes cost only those two. */
const UNITS_X = 220
const DIGIT_WIDTH = 12
const MPH_PER_SPEED = 3

function drawBlast(): void {
  const step = state[Drive.Crash] >> 3
  const x = Math.min(Math.max(state[Drive.CrashX] - BLAST_SIZE / 2, ROAD_X), ROAD_X + ROAD_WIDTH - BLAST_SIZE)
  drawPicture(BLAST[step < 3 ? step : 3 + (step & 1)], x, state[Drive.CrashY] - BLAST_SIZE / 2)
}

function drawCountdown(): void {
  drawPicture(COUNTDOWN_DISC, 110, 44)
  drawText(`${idiv(state[Drive.Countdown] - 1, COUNT_TICKS) + 1}`, 119, 51, Colour.Yellow, 2)
}

// This is most of a frame's drawing, so it is all in one function, and copies whole columns where it can.
function drawRoad(): void {
  const playerX = state[Drive.X]
  const playerAt = state[Drive.Y] >> 1
  frame.fillAt(ROAD_X * COLUMN_BYTES, ROAD_WIDTH * COLUMN_BYTES, Colour.Slate * 0x11)
  frame.blitAt(playerX * COLUMN_BYTES + playerAt, PLAYER, COLUMN_BYTES, PLAYER_BYTES)

  const dash = DASH_PERIOD - state[Drive.Dashes]
  frame.blitAt(LINE_X * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  frame.blitAt((LINE_X + LANE_WIDTH) * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  // A lane line has just been painted over a car that straddles it.
  const line = playerX > LINE_X ? LINE_X + LANE_WIDTH : LINE_X
  if (line >= playerX && line < playerX + CAR_WIDTH) {
    frame.blitAt(
      line * COLUMN_BYTES + playerAt,
      PLAYER,
      (line - playerX + 1) * COLUMN_BYTES,
      PLAYER_LENGTH / 2,
    )
  }
  if (state[Drive.CardX]) screen.fillRect(state[Drive.CardX], 131, 7, 4, Colour.Yellow)

  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    if (!state[at]) continue
    const kind = state[at + Car.Kind]
    const x = state[at + Car.X]
    const y = state[at] - ABOVE
    screen.drawTransparentImage(CAR_BODY[kind], x, y, CAR_COLOUR[kind])
    screen.drawTransparentImage(CAR_BLACK[kind], x, y, Colour.Black)
    screen.drawTransparentImage(CAR_WHITE[kind], x, y, Colour.White)
  }

  if (state[Drive.Crash]) drawBlast()
  else if (state[Drive.Countdown]) drawCountdown()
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

function drawBeach(): number {
  const y = state[Drive.Beach] * 2 - SIGHT_HEIGHT
  drawBand(BEACH, BEACH_X, state[Drive.Beach])
  if (y < HEIGHT) drawPicture(SIGHTS[state[Drive.Sight]], BEACH_X + 1, y)
  return BEACH_STRIPS
}

function drawReadouts(fresh: boolean): number {
  const score = state.getAt(Drive.PanelScore, "u16")
  const oldScore = fresh ? -1 : shown.getAt(Drive.PanelScore, "u16")
  const mph = state[Drive.Speed] * MPH_PER_SPEED
  const oldMph = fresh ? -1 : shown[Drive.Speed] * MPH_PER_SPEED
  return (
    (score === oldScore ? 0 : drawReadout(score, oldScore, 42)) |
    (mph === oldMph ? 0 : drawReadout(mph, oldMph, 112))
  )
}

function drawEverything(): number {
  drawPicture(KERBS, 0, 0)
  drawPicture(PANEL, 0, 0)
  drawReadout(state.getAt(At.Best, "u16"), -1, 77)
  drawReadouts(true)
  drawSea(true)
  drawBeach()
  drawBand(VERGE, VERGE_X, state[Drive.Verge])
  drawRoad()
  if (state[Drive.Fault]) drawPicture(state[Drive.Fault] === Steering.Lost ? CARD_LOST : SENSOR_STUCK, 0, 0)
  return ALL_STRIPS
}

export function drawDrive(fresh: boolean): number {
  if (fresh) return drawEverything()
  if (state[Drive.Fault]) return 0
  drawRoad()
  let changed = ROAD_STRIPS
  if (state.getAt(Drive.Beach, "u16") !== shown.getAt(Drive.Beach, "u16")) changed |= drawBeach()
  if (state[Drive.Verge] !== shown[Drive.Verge]) {
    drawBand(VERGE, VERGE_X, state[Drive.Verge])
    changed |= VERGE_STRIPS
  }
  if (state.getAt(Drive.PanelScore, "i32") !== shown.getAt(Drive.PanelScore, "i32")) {
    changed |= drawReadouts(false)
    if (state[Drive.Swell] !== shown[Drive.Swell]) changed |= drawSea(false)
  }
  return changed
}
