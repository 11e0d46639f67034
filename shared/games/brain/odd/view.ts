import { Shape } from "../../../engine/picture-format"
import { Colour, HEIGHT, WIDTH, screen, strips } from "../../../engine/screen"
import { shown, state } from "../../../engine/state"
import { Bytes, idiv, image } from "../../../runtime"
import { drawBanner, drawBar } from "../ceremony"
import { BAR_HEIGHT, Brain, CURSOR_RADIUS, MISSES_BEFORE_HINT, Odd, Phase, THING_COUNT } from "../layout"
import {
  BACKDROPS,
  CROSS,
  CURSOR_EDGE,
  CURSOR_RING,
  HINTS,
  REASONS,
  SIDES,
  THINGS,
  TITLES,
} from "./scenes.data"

const HALF_WIDTH = 13
const HALF_HEIGHT = 12

// The box that is being painted again.
let left = 0
let right = 0
let top = 0
let bottom = 0

/**
 * Paints the part of a picture that lies in the box. A mask can be cut to the box's columns but not to its
 * rows, so the box grows to hold it, and whatever lies over the mask is painted again too.
 */
function paint(picture: Bytes, x: number, y: number): void {
  const end = picture.length
  let at = 0
  while (at < end) {
    const shape = at
    const isMask = picture[at] >> 4 === Shape.Mask
    const width = picture[at + 3]
    const height = picture[at + 4]
    at += isMask ? 5 + width * ((height + 7) >> 3) : 5
    const shapeTop = y + picture[shape + 2]
    if (shapeTop >= bottom || shapeTop + height <= top) continue
    const shapeLeft = x + picture[shape + 1]
    const from = shapeLeft > left ? shapeLeft : left
    const columns = (shapeLeft + width < right ? shapeLeft + width : right) - from
    if (columns <= 0) continue
    if (isMask) {
      const mask = image(columns, height, 1, picture, shape + 5 + (from - shapeLeft) * ((height + 7) >> 3))
      screen.drawTransparentImage(mask, from, shapeTop, picture[shape] & 15)
      if (shapeTop < top) top = shapeTop
      if (shapeTop + height > bottom) bottom = shapeTop + height
    } else {
      const first = shapeTop > top ? shapeTop : top
      const last = shapeTop + height < bottom ? shapeTop + height : bottom
      screen.fillRect(from, first, columns, last - first, picture[shape] & 15)
    }
  }
}

function paintScene(x: number, y: number, width: number, height: number): number {
  left = x
  right = x + width
  top = y
  bottom = y + height
  paint(BACKDROPS[state[Odd.Scene]], 0, 0)
  for (let thing = 0; thing < THING_COUNT; thing++) {
    const thingX = state[Odd.Xs + thing] - HALF_WIDTH
    if (thingX >= right || thingX + 2 * HALF_WIDTH <= left) continue
    const thingY = state[Odd.Ys + thing] - HALF_HEIGHT
    if (thingY >= bottom || thingY + 2 * HALF_HEIGHT <= top) continue
    paint(THINGS[state[Odd.Sprites + thing]], thingX, thingY)
    if (state[Odd.Crossed + thing]) paint(CROSS, thingX, thingY)
  }
  return strips(x, width)
}

/** The scene's name, or after two wrong picks a hint. */
export function oddHeading(): string {
  const scene = state[Odd.Scene]
  if (state[Odd.Misses] < MISSES_BEFORE_HINT) return TITLES[scene]
  return `Hint: ${HINTS[scene * 3 + state[Odd.Variant]]} ${SIDES[idiv(state[Odd.Xs + state[Odd.Answer]], WIDTH / 3)]}`
}

export function oddReason(): string {
  return REASONS[state[Odd.Scene] * 3 + state[Odd.Variant]]
}

export function drawOdd(fresh: boolean): number {
  const x = state[Odd.X] - CURSOR_RADIUS
  const y = state[Odd.Y] - CURSOR_RADIUS
  const oldX = shown[Odd.X] - CURSOR_RADIUS
  const oldY = shown[Odd.Y] - CURSOR_RADIUS
  const size = 2 * CURSOR_RADIUS
  let changed = strips(x, size)
  if (fresh) {
    paintScene(0, BAR_HEIGHT, WIDTH, HEIGHT + 1 - BAR_HEIGHT)
    drawBar(oddHeading(), state[Odd.Misses] < MISSES_BEFORE_HINT ? Colour.White : Colour.Yellow)
  } else if (x !== oldX || y !== oldY || state[Odd.Hover] !== shown[Odd.Hover]) {
    changed |= paintScene(oldX, oldY, size, size)
  } else {
    return 0
  }
  const solved = state[Brain.Phase] === Phase.Solved
  screen.drawTransparentImage(CURSOR_EDGE, x, y, Colour.Black)
  screen.drawTransparentImage(
    CURSOR_RING,
    x,
    y,
    solved ? Colour.Green : state[Odd.Hover] ? Colour.Yellow : Colour.White,
  )
  if (solved) drawBanner(oddReason())
  return changed
}
