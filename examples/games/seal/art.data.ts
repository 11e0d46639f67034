import { recording } from "../../../shared/assets/demo"
import { centred, disc, picture, rectangle, sprite } from "../../../shared/assets/picture"
import { tune } from "../../../shared/assets/tune"
import { Colour } from "../../../shared/engine/screen"

const SEAL_ART = `
  ..........kk....
  .........dddd...
  ........dddwkd..
  ........dddddd..
  ........dddde...
  d......ddddeee..
  dd...ddddddeee..
  .ddddddddddeee..
  .dddddddkddee...
  dd..dddkkk..kkk.`

const BALL_ART = `
  ..rrww..
  .rrrwww.
  rrrrwwww
  rrrrwwww
  wwwwrrrr
  wwwwrrrr
  .wwwrrr.
  ..wwrr..`

export const SEAL = picture(sprite(SEAL_ART, 0, 0, 2))
export const BALL = picture(sprite(BALL_ART))

export const BEACH = picture(rectangle(0, 0, 240, 126, Colour.Cyan), rectangle(0, 126, 240, 9, Colour.Sand))

export const COVER = picture(
  rectangle(0, 0, 96, 72, Colour.Cyan),
  rectangle(0, 64, 96, 8, Colour.Sand),
  disc(80, 14, 8, Colour.Yellow),
  sprite(BALL_ART, 40, 10, 2),
  sprite(SEAL_ART, 24, 34, 3),
)

export const INSTRUCTIONS = picture(
  sprite(BALL_ART, 112, 8, 2),
  sprite(SEAL_ART, 104, 32, 2),
  centred("Left and right: get under the ball.", 120, 64, Colour.White),
  centred("A point for every bounce.", 120, 76, Colour.Yellow),
)

export const BOING = tune(40, "C5 G5")
export const DEMO = recording(`
  -73 R13 -33 R13 -34 L14 -31 L14 -36 R14 -27 R15 -28 R15 -25 R10
  -81 L16 -24 L12 -6 R17 -22 R11 -39 L17`)
