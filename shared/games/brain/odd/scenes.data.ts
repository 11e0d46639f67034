import { bytesOf, maskWhere } from "../../../assets/pack"
import { type Part, picture, stencil } from "../../../assets/picture"
import { Colour } from "../../../engine/screen"
import type { Image } from "../../../runtime"
import { CURSOR_RADIUS } from "../layout"
import { sticker } from "../stencils"
import { EASY, HARD } from "./scenes"
import { THING_ART } from "./things"

const scenes = [...EASY, ...HARD]
const names = Object.keys(THING_ART)

export const EASY_SCENES = EASY.length
export const SCENE_COUNT = scenes.length
export const SCENE_BYTES = 30
/** For each scene: twelve x, twelve y, the three things that belong, and the three that do not. */
export const SCENE_TABLE = bytesOf(
  scenes.flatMap(({ places, belong, odd }) => [
    ...places.map(([x]) => x),
    ...places.map(([, y]) => y),
    ...[...belong, ...odd.map(({ thing }) => thing)].map((thing) => names.indexOf(thing)),
  ]),
)
export const THINGS = Object.values(THING_ART).map((art) => sticker(art))
export const TILE_WIDTHS = bytesOf(scenes.map(({ tileWidth }) => tileWidth))
export const TILES = scenes.map(({ tile }) => picture(...tile))
export const PROPS = scenes.map(({ props }) => picture(...props))
export const TITLES = scenes.map(({ title }) => title)
export const HINTS = scenes.flatMap(({ odd }) => odd.map(({ hint }) => hint))
export const REASONS = scenes.flatMap(({ odd }) => odd.map(({ reason }) => reason))
export const SIDES = ["(left)", "(middle)", "(right)"]

const cross = (colour: Colour, thickness: number): Part =>
  stencil([4, 3, 18, 18], colour, (x, y) => {
    const [along, across] = [Math.abs(x - y), Math.abs(x + y - 17)]
    return Math.min(along, across) <= thickness && Math.max(along, across) <= 13 + thickness
  })
export const CROSS = picture(cross(Colour.White, 3), cross(Colour.Red, 1))

function ring(inner: number, outer: number): Image {
  return maskWhere(2 * CURSOR_RADIUS, 2 * CURSOR_RADIUS, (x, y) => {
    const distance = Math.hypot(x + 0.5 - CURSOR_RADIUS, y + 0.5 - CURSOR_RADIUS)
    return distance > CURSOR_RADIUS - inner && distance <= CURSOR_RADIUS - outer
  })
}
export const CURSOR_EDGE = ring(4, 0)
export const CURSOR_RING = ring(3, 1)
