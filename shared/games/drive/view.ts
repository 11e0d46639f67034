import { drawBand } from "../../engine/band"
import { drawPicture, drawText } from "../../engine/draw"
import {
  ALL_STRIPS,
  COLUMN_BYTES,
  Colour,
  HEIGHT,
  STRIP_WIDTH,
  copyToFrame,
  frame,
  paintMask,
  screen,
  strips,
} from "../../engine/screen"
import { At, Steering, shown, state } from "../../engine/state"
import { bound, idiv } from "../../runtime"
import { CAR_BLACK, CAR_BODY, CAR_COLOUR, CAR_WHITE, PLAYER } from "./cars.data"
import {
  ABOVE,
  ALL_LANES,
  BEACH_X,
  BEST_Y,
  CAR_WIDTH,
  COUNT_TICKS,
  Car,
  DASH_PERIOD,
  Drive,
  LANE_WIDTH,
  LEFT_LANE,
  LINE_X,
  MPH_Y,
  PLAYER_LENGTH,
  POSTCARD_WIDTH,
  POSTCARD_X,
  RIGHT_LANE,
  ROAD_WIDTH,
  ROAD_X,
  SCORE_Y,
  SEA_STRIPS,
  SWELL_PERIOD,
  VERGE_X,
} from "./layout"
import { BAM, BLAST, BLAST_SIZE, CARD_LOST, COUNTDOWN, PANEL, SENSOR_STUCK } from "./pictures.data"
import { POSTCARDS } from "./postcards.data"
import { BEACH, DASHES, KERBS, SEA, SIGHT_COLOURS, SIGHT_MASKS, VERGE } from "./scenery.data"

const ROAD_STRIP = ROAD_X / STRIP_WIDTH
// Each side goes with the lane next to it, because a gap would cost more than it saves.
const BEACH_STRIPS = (0xf << 8) | (LEFT_LANE << ROAD_STRIP)
const VERGE_STRIPS = (0x3 << 19) | (RIGHT_LANE << ROAD_STRIP)

const PLAYER_BYTES = (CAR_WIDTH - 1) * COLUMN_BYTES + PLAYER_LENGTH / 2
const SIGHT_HEIGHT = 12
/** Each readout's last digit is here, inside two strips, so that most changes cost only those two. */
const UNITS_X = 220
const DIGIT_WIDTH = 12
const MPH_PER_SPEED = 3

const fill = bound(frame, frame.fillAt)

function drawBlast(): void {
  const step = state[Drive.Crash] >> 3
  const x = Math.min(Math.max(state[Drive.CrashX] - BLAST_SIZE / 2, ROAD_X), ROAD_X + ROAD_WIDTH - BLAST_SIZE)
  const y = state[Drive.CrashY]
  drawPicture(BLAST[step < 3 ? step : 3 + (step & 1)], x, y - BLAST_SIZE / 2)
  if (step >= 3) drawPicture(BAM, ROAD_X, y > HEIGHT / 2 ? y - 60 : y + 36)
}

/** A lane line has just been painted over the car that straddles it. */
function mendPlayer(x: number, at: number): void {
  const line = x > LINE_X ? LINE_X + LANE_WIDTH : LINE_X
  if (line < x + CAR_WIDTH && line >= x)
    copyToFrame(line * COLUMN_BYTES + at, PLAYER, (line - x + 1) * COLUMN_BYTES, PLAYER_LENGTH / 2)
}

// This is most of a frame's drawing, so it copies whole columns where it can.
function drawRoad(): void {
  const playerX = state[Drive.X]
  const playerAt = state[Drive.Y] >> 1
  fill(ROAD_X * COLUMN_BYTES, ROAD_WIDTH * COLUMN_BYTES, Colour.Slate * 0x11)
  copyToFrame(playerX * COLUMN_BYTES + playerAt, PLAYER, COLUMN_BYTES, PLAYER_BYTES)

  const dash = DASH_PERIOD - state[Drive.Dashes]
  copyToFrame(LINE_X * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  copyToFrame((LINE_X + LANE_WIDTH) * COLUMN_BYTES, DASHES[dash & 1], dash >> 1, COLUMN_BYTES)
  if ((playerX - ROAD_X) % LANE_WIDTH) mendPlayer(playerX, playerAt)
  if (state[Drive.CardX]) screen.fillRect(state[Drive.CardX], 131, 7, 4, Colour.Yellow)

  const travel = state[Drive.Travel]
  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    const kind = state[at]
    if (!kind) continue
    const x = state[at + Car.X]
    const y = ((state[at + Car.Start] + travel) & 0xff) - ABOVE
    paintMask(CAR_BODY[kind], x, y, CAR_COLOUR[kind])
    paintMask(CAR_BLACK[kind], x, y, Colour.Black)
    paintMask(CAR_WHITE[kind], x, y, Colour.White)
  }

  if (state[Drive.Crash]) drawBlast()
  else if (state[Drive.Countdown])
    drawPicture(COUNTDOWN[idiv(state[Drive.Countdown] - 1, COUNT_TICKS)], 108, 40)
}

/** Repaints those of the last four digits that differ from `old`, or all of them when that is negative. */
function drawReadout(value: number, old: number, y: number, colour: Colour): number {
  let x = UNITS_X + DIGIT_WIDTH
  while (value !== old && x > UNITS_X - 3 * DIGIT_WIDTH) {
    x -= DIGIT_WIDTH
    screen.fillRect(x, y, DIGIT_WIDTH, 14, Colour.Black)
    if (value || x === UNITS_X) drawText(`${value % 10}`, x, y, colour, 2)
    value = idiv(value, 10)
    if (old > 0) old = idiv(old, 10)
  }
  return strips(x, UNITS_X + DIGIT_WIDTH - x)
}

/** The score turns gold once it has beaten the best. */
function drawScore(old: number): number {
  const score = state.getAt(Drive.PanelScore, "u16")
  const best = state.getAt(At.Best, "u16")
  if (score <= best) return drawReadout(score, old, SCORE_Y, Colour.White)
  return drawReadout(score, old > best ? old : -1, SCORE_Y, Colour.Yellow)
}

function drawSpeed(old: number): number {
  return drawReadout(state[Drive.Speed] * MPH_PER_SPEED, old * MPH_PER_SPEED, MPH_Y, Colour.White)
}

function drawPostcard(): number {
  drawPicture(POSTCARDS[state[Drive.Place]], POSTCARD_X, 0)
  return strips(POSTCARD_X, POSTCARD_WIDTH)
}

/** Paints the last `count` strips of sea that `Drive.Swell` has come round to. */
function drawSea(count: number): number {
  let changed = 0
  for (let age = Math.min(count, SEA_STRIPS); age > 0; age--) {
    const turn = state[Drive.Swell] + SEA_STRIPS + 1 - age
    const strip = (turn * 5) % SEA_STRIPS
    drawBand(SEA, strip * STRIP_WIDTH, strip * strip * 11 + strip * 19 + idiv(turn, SEA_STRIPS) * 4)
    changed |= 1 << strip
  }
  return changed
}

function drawBeach(): number {
  drawBand(BEACH, BEACH_X, state[Drive.Beach])
  const y = state[Drive.Beach] * 2 - SIGHT_HEIGHT
  if (y < HEIGHT) {
    const layer = state[Drive.Sight] * 2
    paintMask(SIGHT_MASKS[layer], BEACH_X, y, SIGHT_COLOURS[layer])
    paintMask(SIGHT_MASKS[layer + 1], BEACH_X, y, SIGHT_COLOURS[layer + 1])
  }
  return BEACH_STRIPS
}

function drawEverything(): number {
  drawPicture(KERBS, 0, 0)
  drawPicture(PANEL, 0, 0)
  drawPostcard()
  drawScore(-1)
  drawReadout(state.getAt(At.Best, "u16"), -1, BEST_Y, Colour.White)
  drawSpeed(-1)
  drawSea(SEA_STRIPS)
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
  const moved = state.getAt(Drive.Lane, "i32") !== shown.getAt(Drive.Lane, "i32")
  let changed = (moved ? ALL_LANES : state[Drive.Busy] | shown[Drive.Busy]) << ROAD_STRIP
  if (state[Drive.Beach] !== shown[Drive.Beach] || state[Drive.Sight] !== shown[Drive.Sight])
    changed |= drawBeach()
  if (state[Drive.Verge] !== shown[Drive.Verge]) {
    drawBand(VERGE, VERGE_X, state[Drive.Verge])
    changed |= VERGE_STRIPS
  }
  if (state.getAt(Drive.PanelScore, "i32") === shown.getAt(Drive.PanelScore, "i32")) return changed
  if (state[Drive.PanelScore] !== shown[Drive.PanelScore]) {
    changed |= drawScore(shown.getAt(Drive.PanelScore, "u16"))
    if (state[Drive.Speed] !== shown[Drive.Speed]) changed |= drawSpeed(shown[Drive.Speed])
  }
  if (state[Drive.Place] !== shown[Drive.Place]) changed |= drawPostcard()
  if (state[Drive.Swell] !== shown[Drive.Swell])
    changed |= drawSea((state[Drive.Swell] - shown[Drive.Swell] + SWELL_PERIOD) % SWELL_PERIOD)
  return changed
}
