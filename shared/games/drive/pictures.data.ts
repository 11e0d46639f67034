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
import { BEST_Y, MPH_Y, PANEL_X, ROAD_WIDTH, SCORE_Y } from "./layout"
import { LEANING_PALM, sky } from "./sunset-art"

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

function readout(label: string, y: number, colour: Colour): Part {
  return picture(text(label, PANEL_X + 7, y - 11, colour), panel(PANEL_X + 5, y - 2, 54, 18, Colour.Black))
}

export const PANEL = picture(
  rectangle(PANEL_X, 0, WIDTH - PANEL_X, HEIGHT, Colour.Navy),
  rectangle(PANEL_X - 8, 0, 8, HEIGHT, Colour.Black),
  stencil([PANEL_X - 7, 0, 6, HEIGHT], Colour.Grey, (x, y) => x < 3 === y % 6 < 3),
  panel(PANEL_X + 5, 1, 54, 37, Colour.White),
  readout("SCORE", SCORE_Y, Colour.Yellow),
  readout("BEST", BEST_Y, Colour.Pink),
  readout("MPH", MPH_Y, Colour.Cyan),
)

/** It leaves the panel and the player's usual place in view. */
function banner(title: string, advice: string): Bytes {
  return picture(
    panel(3, 28, 170, 66, Colour.Yellow),
    panel(5, 30, 166, 62, Colour.Black),
    centred(title, 88, 38, Colour.Yellow, 2),
    centred(advice, 88, 62, Colour.White),
    centred("or press A for the stick.", 88, 76, Colour.Grey),
  )
}

export const CARD_LOST = banner("NO CARD SEEN", "Put the card on the road,")
export const SENSOR_STUCK = banner("SENSOR STUCK", "Unplug it and plug it in,")

/** From 1 up. */
export const COUNTDOWN = [Colour.Yellow, Colour.Orange, Colour.Red].map((colour, index) =>
  picture(
    disc(16, 16, 16, Colour.Black),
    disc(16, 16, 14, colour),
    text(`${index + 1}`, 11, 9, Colour.Black, 2),
  ),
)

export const BAM = picture(
  panel(1, 0, ROAD_WIDTH - 2, 22, Colour.Yellow),
  panel(2, 1, ROAD_WIDTH - 4, 20, Colour.Red),
  text("BAM!", 7, 4, Colour.White, 2),
)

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
