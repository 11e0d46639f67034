import { bytesOf, maskWhere } from "../../../assets/pack"
import { picture, stencil } from "../../../assets/picture"
import { sticker } from "../../../assets/sticker"
import { Colour } from "../../../engine/screen"
import type { Image } from "../../../runtime"
import { CURSOR_RADIUS } from "../layout"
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
export const THINGS = Object.values(THING_ART).map((art) => picture(sticker(art)))
export const BACKDROPS = scenes.map(({ backdrop }) => picture(backdrop))
export const TITLES = scenes.map(({ title }) => `${title}: what's odd?`)
export const HINTS = scenes.flatMap(({ odd }) => odd.map(({ hint }) => hint))
export const REASONS = scenes.flatMap(({ odd }) => odd.map(({ reason }) => reason))
export const SIDES = ["(left)", "(middle)", "(right)"]

const cross = (colour: Colour, thickness: number): ReturnType<typeof stencil> =>
  stencil([5, 4, 16, 16], colour, (x, y) => Math.min(Math.abs(x - y), Math.abs(x + y - 15)) <= thickness)
export const CROSS = picture(cross(Colour.White, 2), cross(Colour.Black, 1))

function ring(inner: number, outer: number): Image {
  return maskWhere(2 * CURSOR_RADIUS, 2 * CURSOR_RADIUS, (x, y) => {
    const distance = Math.hypot(x + 0.5 - CURSOR_RADIUS, y + 0.5 - CURSOR_RADIUS)
    return distance > CURSOR_RADIUS - inner && distance <= CURSOR_RADIUS - outer
  })
}
export const CURSOR_EDGE = ring(4, 0)
export const CURSOR_RING = ring(3, 1)
