import { type Part, centred, disc, panel, picture, rectangle, sprite, stencil, text } from "../assets/picture"
import { Colour, WIDTH } from "../engine/screen"

const STRIPE = 12
const inAwning = (x: number, y: number): boolean => y < 3 || Math.hypot((x % STRIPE) - 5.5, (y - 2) * 1.2) < 6
const stripes = (colour: Colour, parity: number): Part =>
  stencil([0, 0, WIDTH, 8], colour, (x, y) => inAwning(x, y) && Math.floor(x / STRIPE) % 2 === parity)

export const AWNING = picture(stripes(Colour.Red, 0), stripes(Colour.White, 1))

const bulbs = (colour: Colour, parity: number): Part =>
  stencil(
    [0, 0, 54, 6],
    colour,
    (x, y) => Math.floor(x / 12) % 2 === parity && Math.hypot((x % 12) - 2.5, y - 2.5) < 3,
  )

/** The two phases of a row of chasing lights. */
export const BULBS = [0, 1].map((lit) => picture(bulbs(Colour.Yellow, lit), bulbs(Colour.Brown, 1 - lit)))

const TROPHY = `
  ...yyyyyyyyyy...
  yyyywyyyyyyoyyyy
  y..ywyyyyyyoy..y
  y..ywyyyyyyoy..y
  .y.ywyyyyyyoy.y.
  ..yyyyyyyyyoyy..
  ....yyyyyyoo....
  .....yyyyoo.....
  .......yo.......
  .......yo.......
  .....yyyyoo.....
  ....nnnnnnnn....
  ....nnyyyynn....
  ...nnnnnnnnnn...
`
const SPARKLE = `
  ..w..
  ..w..
  wwwww
  ..w..
  ..w..
`

export const SCORES_COVER = picture(
  rectangle(0, 0, 96, 72, Colour.Purple),
  sprite(TROPHY, 24, 15, 3),
  ...[
    [9, 12],
    [80, 8],
    [14, 52],
    [82, 46],
  ].map(([x, y]) => sprite(SPARKLE, x, y)),
)

export const SETTINGS_COVER = picture(
  rectangle(0, 0, 96, 72, Colour.Slate),
  ...[
    [52, Colour.Red],
    [24, Colour.Yellow],
    [64, Colour.Green],
  ].flatMap(([knob, colour], row) => [
    rectangle(12, 16 + row * 18, 72, 4, Colour.Black),
    rectangle(12, 16 + row * 18, knob - 12, 4, colour),
    disc(knob, 18 + row * 18, 6, Colour.White),
  ]),
)

const ARROW = ["....y....", "...yyy...", "..yyyyy..", ".yyyyyyy.", "yyyyyyyyy"]

/** Above and below the initial that is being changed. */
export const ARROWS = picture(sprite(ARROW.join("\n"), 7, 0), sprite(ARROW.toReversed().join("\n"), 7, 37))

const PADLOCK = `
  ..eeee..
  .e....e.
  .e....e.
  yyyyyyyy
  yyykkyyo
  yyykkyyo
  yyyyyyyo
  yooooooo
`

export const LOCKED_PAGE = picture(
  sprite(PADLOCK, 104, 42, 4),
  centred("Ask whoever runs this booth.", 120, 88, Colour.White),
)

export const RESET_PAGE = picture(
  centred("Erase every game's top five?", 120, 44, Colour.White),
  centred("This cannot be undone.", 120, 56, Colour.Pink),
)

export const FAULT_PAGE = picture(
  text("The game hit a bug and was stopped.\nYour scores are safe.", 12, 36, Colour.White),
  panel(6, 64, 228, 50, Colour.Black),
)

export const DEMO_BADGE = picture(
  rectangle(0, 0, 88, 11, Colour.Black),
  centred("DEMO - PRESS A", 44, 2, Colour.Yellow),
)
