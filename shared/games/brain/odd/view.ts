import { drawPicture } from "../../../engine/draw"
import {
  ALL_STRIPS,
  COLUMN_BYTES,
  Colour,
  WIDTH,
  copyToFrame,
  frame,
  paintMask,
  strips,
} from "../../../engine/screen"
import { At, Lamp, shown, state } from "../../../engine/state"
import { Bytes, bytes, idiv } from "../../../runtime"
import { drawBanner, drawBar } from "../ceremony"
import { Brain, CURSOR_RADIUS, MISSES_BEFORE_HINT, Odd, Phase, THING_COUNT } from "../layout"
import { drawSticker, repeatAcross } from "../paint"
import {
  CROSS,
  CURSOR_EDGE,
  CURSOR_RING,
  HINTS,
  PROPS,
  REASONS,
  SIDES,
  THINGS,
  TILES,
  TILE_WIDTHS,
  TITLES,
} from "./scenes.data"

const HALF_WIDTH = 13
const HALF_HEIGHT = 12

const CURSOR_SIZE = 2 * CURSOR_RADIUS

/** The columns that the cursor stands on, without it. Copying them back is far quicker than painting them. */
const underCursor = bytes(CURSOR_SIZE * COLUMN_BYTES)

function drawOnThing(picture: Bytes, thing: number): number {
  const x = state[Odd.Xs + thing] - HALF_WIDTH
  drawSticker(picture, x, state[Odd.Ys + thing] - HALF_HEIGHT)
  return strips(x, 2 * HALF_WIDTH)
}

/** The scene's name, or after two wrong picks a hint. */
export function oddHeading(): string {
  const scene = state[Odd.Scene]
  if (state[Odd.Misses] < MISSES_BEFORE_HINT) return `${TITLES[scene]}: what's odd?`
  return `Hint: ${HINTS[scene * 3 + state[Odd.Variant]]} ${SIDES[idiv(state[Odd.Xs + state[Odd.Answer]], WIDTH / 3)]}`
}

export function oddReason(): string {
  return REASONS[state[Odd.Scene] * 3 + state[Odd.Variant]]
}

function ringColour(from: Bytes): Colour {
  const lamps = from[At.Lamps]
  if (lamps === Lamp.Green) return Colour.Green
  return lamps === Lamp.Red ? Colour.Red : from[Odd.Hover] ? Colour.Yellow : Colour.White
}

export function drawOdd(fresh: boolean): number {
  const x = state[Odd.X] - CURSOR_RADIUS
  const y = state[Odd.Y] - CURSOR_RADIUS
  const oldX = shown[Odd.X] - CURSOR_RADIUS
  const colour = ringColour(state)
  const missed = state[Odd.Misses] !== shown[Odd.Misses]
  let crosses = state.getAt(Odd.Crossed, "u16")
  let changed = 0
  if (fresh) {
    const scene = state[Odd.Scene]
    drawPicture(TILES[scene], 0, 0)
    repeatAcross(TILE_WIDTHS[scene])
    drawPicture(PROPS[scene], 0, 0)
    for (let thing = 0; thing < THING_COUNT; thing++) drawOnThing(THINGS[state[Odd.Sprites + thing]], thing)
  } else {
    crosses &= ~shown.getAt(Odd.Crossed, "u16")
    if (x === oldX && state[Odd.Y] === shown[Odd.Y] && colour === ringColour(shown) && !missed && !crosses)
      return 0
    copyToFrame(oldX * COLUMN_BYTES, underCursor, 0, underCursor.length)
    changed = strips(oldX, CURSOR_SIZE) | strips(x, CURSOR_SIZE)
  }
  for (let thing = 0; crosses >> thing; thing++) {
    if ((crosses >> thing) & 1) changed |= drawOnThing(CROSS, thing)
  }
  const hinted = state[Odd.Misses] >= MISSES_BEFORE_HINT
  if (fresh || (hinted && shown[Odd.Misses] < MISSES_BEFORE_HINT)) {
    drawBar(oddHeading(), hinted ? Colour.Yellow : Colour.White)
    changed = ALL_STRIPS
  }
  underCursor.blitAt(0, frame, x * COLUMN_BYTES, underCursor.length)
  paintMask(CURSOR_EDGE, x, y, Colour.Black)
  paintMask(CURSOR_RING, x, y, colour)
  if (state[Brain.Phase] === Phase.Solved) drawBanner(oddReason())
  return changed
}
