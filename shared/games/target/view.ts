import { drawCentred, drawPicture, drawText } from "../../engine/draw"
import { COLUMN_BYTES, Colour, copyToFrame, paintMask, screen } from "../../engine/screen"
import { At, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import {
  BURST_WIDTH,
  Booth,
  COUNTER_Y,
  Look,
  Mode,
  Notice,
  READOUT_SPACING,
  READOUT_WIDTH,
  READOUT_X,
  READOUT_Y,
  Readout,
  STAGE_WIDTH,
  TARGET_HEIGHT,
  TARGET_WIDTH,
  TILE_WIDTH,
  Thing,
} from "./layout"
import { GOAL_LABELS, PANEL, RESULTS } from "./pictures.data"
import { multiplier } from "./round"
import { CAPTIONS, COLOURS, MASKS, NOTICES, TILE, WIDTHS } from "./stage.data"

const STAGE_STRIPS = 0x3fffff
const READOUT_STRIPS = 0x3f << 23
const TWO_DIGIT_STRIPS = 0x7 << 26
const SHORT_FUSE = 4
const FIRST_DUCK = (Booth.Ducks - Booth.Targets) / Thing.Bytes
const FIRST_IN_FRONT = (Booth.Balloon - Booth.Targets) / Thing.Bytes
const THINGS = (Booth.Readouts - Booth.Targets) / Thing.Bytes
const TILE_BYTES = TILE_WIDTH * COLUMN_BYTES

/** The strips that each thing covers on the screen, in their order in `state`. */
const spans = [0, 0, 0, 0, 0, 0, 0, 0, 0]

function seconds(hundredths: number): string {
  return `${idiv(hundredths, 100)}.${idiv(hundredths, 10) % 10}${hundredths % 10}`
}

/** Returns the strips that differ from the readout of `old`. */
function drawReadout(row: Readout, value: number, old: number): number {
  let wide = row === Readout.Reaction || value > 99 || old > 99
  const y = READOUT_Y + row * READOUT_SPACING
  const words = row === Readout.Reaction ? (value ? seconds(value) : "-") : `${value}`
  let colour = row === Readout.Score ? Colour.Yellow : Colour.White
  screen.fillRect(READOUT_X, y, READOUT_WIDTH, 14, Colour.Black)
  if (row === Readout.Goal && state[At.Mode] && value < (state[At.Mode] === Mode.Timed ? 10 : 2))
    colour = Colour.Red
  if (row === Readout.Streak) {
    const times = multiplier(value)
    if (times !== multiplier(old)) wide = true
    if (times > 1) colour = Colour.Green
    if (times > 1 && value < 100) drawText(`x${times}`, READOUT_X + 2, y + 4, Colour.Yellow, 1)
  }
  drawText(words, READOUT_X + READOUT_WIDTH - 12 * words.length, y, colour, 2)
  return wide ? READOUT_STRIPS : TWO_DIGIT_STRIPS
}

function drawResults(): void {
  drawPicture(RESULTS, 0, 0)
  for (let row = 0; row < 4; row++) {
    const value = state.getAt(Booth.Results + 2 * row, "u16")
    const words = row < 2 ? `${value}` : value ? `${seconds(value)} s` : "-"
    drawText(words, 150 - 6 * words.length, 51 + 12 * row, Colour.Cyan, 1)
  }
}

/** Paints the scenery behind some columns. */
function erase(x: number, width: number): void {
  const end = (x + width) * COLUMN_BYTES
  for (let at = x * COLUMN_BYTES; at < end; at += TILE_BYTES - (at % TILE_BYTES))
    copyToFrame(at, TILE, at % TILE_BYTES, end - at)
}

/** Paints everything that stands on the `painted` strips. */
function drawStage(painted: number): void {
  const notice = state[Booth.Notice]
  if (notice) {
    const words = NOTICES[notice - 1]
    const colour = notice === Notice.TooBright ? Colour.Yellow : Colour.White
    paintMask(words, (STAGE_WIDTH - words.width) >> 1, COUNTER_Y + 4, colour)
  }
  // A thing may reach beyond the fresh scenery, and cover what belongs in front of it. No duck covers another.
  let underDucks = painted
  for (let index = 0; index < THINGS; index++) {
    if (!(spans[index] & (index < FIRST_IN_FRONT ? underDucks : painted))) continue
    painted |= spans[index]
    if (index < FIRST_DUCK) underDucks = painted
    const at = Booth.Targets + index * Thing.Bytes
    const layer = state[at] * 3
    const x = state[at + Thing.X]
    const y = state[at + Thing.Y]
    paintMask(MASKS[layer], x, y, COLOURS[layer])
    paintMask(MASKS[layer + 1], x, y, COLOURS[layer + 1])
    if (MASKS[layer + 2]) paintMask(MASKS[layer + 2], x, y, COLOURS[layer + 2])
    const detail = state[at + Thing.Detail]
    if (!detail) continue
    if (at === Booth.Burst) {
      const colour = state[at] === Look.Star ? Colour.Black : Colour.White
      drawCentred(CAPTIONS[detail], x + BURST_WIDTH / 2, y + 5, colour, 2)
    } else {
      const colour = detail > SHORT_FUSE ? Colour.Yellow : Colour.Red
      screen.fillRect(x + TARGET_WIDTH / 2 - detail, y + TARGET_HEIGHT, 2 * detail, 3, colour)
    }
  }
}

export function drawTarget(fresh: boolean): number {
  if (!fresh && state[Booth.Over]) return 0
  let changed = fresh || state[Booth.Notice] !== shown[Booth.Notice] ? STAGE_STRIPS : 0
  const whole = changed
  if (whole) erase(0, STAGE_WIDTH)
  for (let at = Booth.Targets; at < Booth.Readouts; at += Thing.Bytes) {
    if (state.getAt(at, "i32") === shown.getAt(at, "i32") && !fresh) continue
    const index = (at - Booth.Targets) >> 2
    if (spans[index] && !whole) erase(shown[at + Thing.X], WIDTHS[shown[at]])
    const x = state[at + Thing.X]
    // As `strips`, without the cost of a call.
    const span = state[at] && (2 << ((x + WIDTHS[state[at]] - 1) >> 3)) - (1 << (x >> 3))
    changed |= spans[index] | span
    spans[index] = span
  }
  if (changed) drawStage(changed)

  if (fresh) {
    drawPicture(PANEL, 0, 0)
    drawPicture(GOAL_LABELS[state[At.Mode]], 0, 0)
    if (state[Booth.Over]) drawResults()
  }
  if (state[Booth.Changes] === shown[Booth.Changes] && !fresh) return changed
  for (let at = Booth.Readouts; at < Booth.Changes; at += 2) {
    const value = state.getAt(at, "u16")
    const old = shown.getAt(at, "u16")
    if (value !== old || fresh) changed |= drawReadout((at - Booth.Readouts) >> 1, value, old)
  }
  return changed
}
