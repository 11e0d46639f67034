import { type Paint, band } from "../../assets/band"
import { bytesOf, maskWhere, rowsOf } from "../../assets/pack"
import { COLOUR_LETTERS } from "../../assets/picture"
import { mirrored } from "../../assets/text-art"
import { SMALL_FONT } from "../../engine/font.data"
import { FIRST_GLYPH, GLYPH_WIDTH } from "../../engine/picture-format"
import { Colour } from "../../engine/screen"
import { type Image, image } from "../../runtime"
import { BALLOON, DIVING_DUCK, DUCK, PUFF, SIGHT, SUN, burst, target } from "./art"
import { COUNTER_Y, RAIL_SPACING, TARGET_HEIGHT, TARGET_Y, TILE_WIDTH } from "./layout"

function sky(x: number, y: number): Colour {
  const dither = [0, 2, 3, 1][(x & 1) + 2 * (y & 1)] * 1.5
  const bands = [25, 39, 48].filter((edge) => y + dither >= edge).length
  return [Colour.Navy, Colour.Purple, Colour.Pink, Colour.Orange][bands]
}

/** A board cut into waves, as in a fairground booth. */
function waves(rail: number): Paint {
  return (x: number, y: number): Colour | undefined => {
    const across = ((x + rail * 8) % TILE_WIDTH) - 7.5
    const depth = y - (TARGET_Y + TARGET_HEIGHT + rail * RAIL_SPACING) + Math.round(across ** 2 / 14)
    if (depth < 0) return undefined
    if (depth === 0) return Colour.White
    if (depth < 3 || (depth === 7 && Math.abs(across) < 4)) return Colour.Cyan
    return depth > 26 || (depth > 22 && (x + y) & 1) ? Colour.Navy : Colour.Blue
  }
}

function awning(x: number, y: number): Colour | undefined {
  const hem = 8 + Math.sqrt(17 - ((x % 8) - 3.5) ** 2)
  if (y > hem + 1) return undefined
  if (y > hem) return Colour.Black
  if (y === 3) return Colour.Yellow
  const [shaded, lit] = x & 8 ? [Colour.Grey, Colour.White] : [Colour.Brown, Colour.Red]
  return y < 3 ? shaded : lit
}

function counter(_: number, y: number): Colour | undefined {
  if (y < COUNTER_Y - 1) return undefined
  return [Colour.Black, Colour.Sand, Colour.Orange][y - COUNTER_Y + 1] ?? Colour.Brown
}

/** The booth's scenery repeats across the stage. */
export const TILE = band(TILE_WIDTH - 1, sky, ...[0, 1, 2].map(waves), awning, counter)

/** In the order of `Look`, from `Look.Lying`. */
const looks = [
  ...[0.27, 0.5, 0.8, 1].map(target),
  DUCK,
  mirrored(DUCK),
  DIVING_DUCK,
  SUN,
  BALLOON,
  burst("o", "y"),
  burst("w", "r"),
  PUFF,
  SIGHT,
  SIGHT.replaceAll("y", "w"),
].map((art) => {
  const rows = rowsOf(art)
  const letters = [...new Set(rows.join("").replaceAll(".", ""))]
  if (letters.length > 3) throw new Error(`A look has three colours at most, not ${letters.join(", ")}`)
  return letters.map((letter) => ({
    mask: maskWhere(rows[0].length, rows.length, (x, y) => rows[y][x] === letter),
    colour: COLOUR_LETTERS.indexOf(letter),
  }))
})

/** Each look is two or three masks of one colour each. Those of look `n` start at `3 * n`. */
const layers = [[], ...looks].flatMap((look) => [0, 1, 2].map((layer) => look.at(layer)))
export const MASKS = layers.map((layer) => layer?.mask ?? null) as Image[]
export const COLOURS = bytesOf(layers.map((layer) => layer?.colour ?? 0))
export const WIDTHS = bytesOf([0, ...looks.map(([{ mask }]) => mask.width)])

/** Words as one mask, which is quicker to paint in every frame than text. */
function lettering(words: string): Image {
  const columns = [...words].flatMap((letter) => {
    const at = (letter.charCodeAt(0) - FIRST_GLYPH) * GLYPH_WIDTH
    return [...SMALL_FONT.subarray(at, at + GLYPH_WIDTH)]
  })
  return image(columns.length, 8, 1, bytesOf(columns), 0)
}

/** In the order of `Notice`, from `Notice.Stick`. */
export const NOTICES = ["Stick aims, A fires", "Fire the laser!", "TOO BRIGHT: shade the LDRs"].map(lettering)

/** In the order of `Caption`. */
export const CAPTIONS = ["", ...[1, 2, 3, 4, 5, 6, 7, 8].map((points) => `+${points}`), "1", "2", "3", "NO"]
