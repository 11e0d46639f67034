import {
  type Part,
  centred,
  disc,
  panel,
  picture,
  rectangle,
  sprite,
  stencil,
  text,
} from "../../assets/picture"
import { Colour, HEIGHT, WIDTH } from "../../engine/screen"
import type { Bytes } from "../../runtime"
import { CAR_ART } from "./car-art"
import { PANEL_X } from "./layout"

const LEANING_PALM = `
  ....kkk..kkkk....
  ..kkkkkkkkkkkkk..
  .kk...kkkkk...kk.
  k...kkkkkkkkk...k
  ...kkk.kkk.kkk...
  ..kk..kkkkk..kk..
  ..k..kk.k.kk..k..
  .....k..k..k.....
  .......kk........
  .......k.........
  .......k.........
  ......kk.........
  ......kk.........
  ......k..........
  .....kk..........
  .....kk..........
  .....kk..........
  .....kk..........
  .....kk..........
  ....kkkk.........`

const CAR_FROM_BEHIND = `
  ......wwwwwwwwwwwwwwww......
  .....wccyyyccccckkkcccw.....
  ....wccyyyyyccckkkkkcccw....
  .rr.wccyyyyyccckkkkkcccw.rr.
  ..rrrrrrrrrrrrrrrrrrrrrrrr..
  .rrwwwwwwwwwwwwwwwwwwwwwwrr.
  rrrrrrrrrrrrrrrrrrrrrrrrrrrr
  rkkkkkkkkkkkkkkkkkkkkkkkkkkr
  rkyykyykkkkwwwwwwkkkkyykyykr
  rrrrrrrrrrrwwwwwwrrrrrrrrrrr
  rrrrrrrrrrrrrrrrrrrrrrrrrrrr
  .kkkkkwwkkkkkkkkkkkkwwkkkkk.
  .kkkkk................kkkkk.
  .kkkkk................kkkkk.`

const HORIZON = 36
const COVER_DEPTH = 72 - HORIZON

/** A wedge from the vanishing point, in two-row steps: rectangles take less room than a mask. */
function wedge(leftSlope: number, rightSlope: number, colour: Colour): Part {
  return picture(
    ...Array.from({ length: COVER_DEPTH / 2 }, (_, step) => {
      const left = Math.max(0, Math.round(55 + leftSlope * 2 * step))
      const right = Math.min(96, Math.round(58 + rightSlope * 2 * step))
      return rectangle(left, HORIZON + 2 * step, right - left, 2, colour)
    }),
  )
}

function sky(colours: Colour[], x: number, y: number, width: number, depth: number): Part {
  return picture(
    ...colours.map((colour, index) => rectangle(x, y + index * depth, width, depth, colour)),
    ...colours.slice(1).map((colour, index) => rectangle(x, y + (index + 1) * depth - 2, width, 1, colour)),
  )
}

export const COVER = picture(
  sky([Colour.Purple, Colour.Pink, Colour.Orange], 0, 0, 96, 12),
  stencil(
    [14, 12, 32, 24],
    Colour.Yellow,
    (x, y) => Math.hypot(x - 15.5, y - 15.5) < 16 && (y < 12 || y % 4 > 0),
  ),
  rectangle(0, HORIZON, 96, COVER_DEPTH, Colour.Blue),
  ...[22, 16, 11, 6].map((width, row) => rectangle(28 - (width >> 1), 37 + 3 * row, width, 1, Colour.Yellow)),
  rectangle(56, HORIZON, 40, COVER_DEPTH, Colour.Forest),
  wedge(-1.75, 0, Colour.White),
  wedge(-1.55, 1.25, Colour.Sand),
  wedge(-0.95, 0.95, Colour.Slate),
  rectangle(56, 39, 1, 2, Colour.White),
  rectangle(56, 44, 1, 4, Colour.White),
  sprite(LEANING_PALM, 62, 20),
  sprite(LEANING_PALM.replace(/^( +.{11}).{6}$/gm, "$1"), 74, 12, 2),
  sprite(CAR_FROM_BEHIND, 42, 54),
)

const SENSOR = `
  bbb...
  bbbeee
  bbbeee
  bbbeee
  bbb...
  bbb...
  bbbeee
  bbbeee
  bbbeee
  bbb...`

const ARROWS = `
  ..y............y..
  .yy............yy.
  yyyyyy......yyyyyy
  .yy............yy.
  ..y............y..`

export const INSTRUCTIONS = picture(
  rectangle(22, 4, 68, 62, Colour.Slate),
  ...[45, 66].flatMap((x) => [6, 28, 50].map((y) => rectangle(x, y, 1, 12, Colour.White))),
  sprite(CAR_ART[1], 28, 6),
  sprite(CAR_ART[0], 49, 39),
  sprite(SENSOR, 6, 71, 2),
  ...[22, 45, 68].map((x) => rectangle(x, 88, 22, 3, Colour.Slate)),
  rectangle(54, 71, 4, 20, Colour.White),
  sprite(ARROWS, 38, 74, 2),
  text("Slide the card", 102, 6, Colour.Yellow),
  text("to change lanes, or\nuse the stick if\nthere is no sensor.", 102, 16, Colour.White),
  text("Stick up and down", 102, 50, Colour.Yellow),
  text("for forward and back.", 102, 60, Colour.White),
  text("A point for each car", 102, 74, Colour.Yellow),
  text("you pass. Don't crash!", 102, 84, Colour.White),
)

const PANEL_CENTRE = (PANEL_X + WIDTH) / 2 + 1

function readout(label: string, y: number, colour: Colour): Part {
  return picture(text(label, PANEL_X + 8, y, colour), panel(PANEL_X + 6, y + 9, 54, 20, Colour.Black))
}

export const PANEL = picture(
  rectangle(PANEL_X, 0, WIDTH - PANEL_X, HEIGHT, Colour.Navy),
  sky([Colour.Purple, Colour.Pink, Colour.Orange], PANEL_X, 0, WIDTH - PANEL_X, 8),
  stencil(
    [PANEL_CENTRE - 12, 8, 24, 16],
    Colour.Yellow,
    (x, y) => Math.hypot(x - 11.5, y - 11.5) < 12 && y !== 10 && y !== 13,
  ),
  sprite(LEANING_PALM, 221, 4),
  rectangle(PANEL_X, 0, 2, HEIGHT, Colour.Black),
  readout("SCORE", 30, Colour.Yellow),
  readout("BEST", 65, Colour.Pink),
  readout("MPH", 100, Colour.Cyan),
)

function banner(title: string, advice: string): Bytes {
  return picture(
    panel(22, 32, 196, 68, Colour.Yellow),
    panel(24, 34, 192, 64, Colour.Black),
    centred(title, 120, 41, Colour.Yellow, 2),
    centred(advice, 120, 65, Colour.White),
    centred("or press A to use the stick.", 120, 80, Colour.Grey),
  )
}

export const CARD_LOST = banner("NO CARD SEEN", "Put the card back on the road,")
export const SENSOR_STUCK = banner("SENSOR STUCK", "Unplug and replug the sensor,")

export const COUNTDOWN_DISC = picture(disc(14, 14, 14, Colour.Black))

export const BLAST_SIZE = 32

function burst(radius: number, spikes: number, colour: Colour, hollow = 0): Part {
  return stencil([0, 0, BLAST_SIZE, BLAST_SIZE], colour, (x, y) => {
    const [across, down] = [x - 15.5, y - 15.5]
    const angle = Math.atan2(down, across)
    const reach =
      Math.hypot(across, down) / (0.8 + 0.14 * Math.sin(spikes * angle) + 0.06 * Math.sin(3 * angle + radius))
    return reach < radius && reach >= hollow
  })
}

/** A flash, a fireball, its ring of smoke, and two flickers of flame that then take turns. */
export const BLAST = [
  picture(burst(9, 6, Colour.Yellow), burst(5, 6, Colour.White)),
  picture(burst(16, 9, Colour.Orange), burst(12, 7, Colour.Yellow), burst(6, 5, Colour.White)),
  picture(burst(16, 7, Colour.Grey, 12), burst(12, 9, Colour.Orange), burst(7, 5, Colour.Yellow)),
  picture(burst(8, 5, Colour.Orange), burst(4, 4, Colour.Yellow)),
  picture(burst(8, 7, Colour.Orange), burst(5, 5, Colour.Yellow)),
]
