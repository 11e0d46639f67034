// The game's drawings, as text art. Only data files use this: it runs when the firmware is built.
import { BURST_HEIGHT, BURST_WIDTH, TARGET_HEIGHT, TARGET_WIDTH } from "./layout"

/** Text art from a letter for each pixel. */
function plot(width: number, height: number, letterAt: (x: number, y: number) => string): string {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y)).join(""),
  ).join("\n")
}

const POST = "wk"

/** A target on its post, hinged at the bottom and seen from the front: `upright` is the sine of its angle. */
export function target(upright: number): string {
  const radius = TARGET_WIDTH / 2
  const rings = upright > 0.6 ? "rrwwrrrwwrrrr" : "rrrwwwwrrrrrr"
  return plot(TARGET_WIDTH, TARGET_HEIGHT, (x, row) => {
    const across = x + 0.5 - radius
    const y = TARGET_HEIGHT - (TARGET_HEIGHT - row - 0.5) / upright
    const out = Math.hypot(across, y - radius)
    if (out > radius) return y < radius ? "." : (POST[Math.floor(Math.abs(across))] ?? ".")
    // The outline stays a pixel thick however far the target leans.
    if (Math.hypot(across, Math.abs(y - radius) + 1 / upright - 1) > radius - 1.1) return "k"
    return rings[Math.floor((out / radius) * rings.length)]
  })
}

export function burst(edge: string, middle: string): string {
  return plot(BURST_WIDTH, BURST_HEIGHT, (x, y) => {
    const [across, down] = [(2 * x + 1) / BURST_WIDTH - 1, (2 * y + 1) / BURST_HEIGHT - 1]
    const spike = Math.acos(Math.cos(12 * Math.atan2(down, across))) / Math.PI
    const depth = 1.14 - 0.3 * spike - Math.hypot(across, down)
    return depth < 0 ? "." : depth < 0.13 ? edge : middle
  })
}

export const DUCK = `
  .....kkkk...........
  ....kyyyyk..........
  ...kyyyyyyk.........
  ...kykyyyyk.........
  .kkkykyyyyk.........
  kooooyyyyyk......kk.
  .koooyyyyyk.....kyyk
  ..kkkyyyyk.kkkkkyyyk
  ....kyyyyykyyyyyyyyk
  ...kyyyyyyyyyyyoyyyk
  ..kyyyyyoyyyyyoyyyyk
  ..kyyyyyoyyyooyyyyk.
  ..kyyyyyyoooyyyyyyk.
  ..kyyyyyyyyyyyyyyk..
  ...kooyyyyyyyyook...
  ....kkkkkkkkkkkk....`

export const DIVING_DUCK = `
  ....................
  ..........kk........
  ..kk.k...kyyk..k.kk.
  .kookok.kyyyk.kokook
  .kooook.kyyyk.kooook
  ..kook.kyyyyyk.kook.
  ...kokkyyyyyyykkok..
  ....koyyyyyyyyyok...
  ....kyyyyyyyyyyyk...
  ....kyyyyyyyyyyyk...
  ...kyyyoyyyyyoyyyk..
  ...kyyyoyyyyyoyyyk..
  ...kyyyoyyyyyoyyyk..
  ...kyyyyoyyyoyyyyk..
  ...kyyyyyyyyyyyyyk..
  ....kkkkkkkkkkkkk...`

export const BALLOON = `
  .....kkkkkk.....
  ...kkggggggkk...
  ..kggggggggggk..
  .kggwwggggggggk.
  .kgwwgggggggggk.
  kggwgggggggggggk
  kggwgggggggggggk
  kggggggggggggggk
  kggggggggggggggk
  kggggggggggggggk
  .kggggggggggggk.
  .kggggggggggggk.
  ..kggggggggggk..
  ...kggggggggk...
  ....kggggggk....
  .....kkggkk.....
  ......kggk......
  ......kkkk......
  .......w........
  .......w........
  ........w.......
  ........w.......
  .......w........
  ......w.........`

export const SUN = plot(20, 20, (x, y) => {
  const distance = Math.hypot(x - 9.5, y - 9.5)
  const onRay = Math.cos(8 * Math.atan2(y - 9.5, x - 9.5)) > 0.3
  return distance < 4.5 ? "w" : distance < 6.2 ? "y" : distance > 7.2 && distance < 10 && onRay ? "w" : "."
})

export const PUFF = `
  .w...w...w.
  ..w..w..w..
  ...........
  ....kkk....
  ...kkkkk...
  ww.kkkkk.ww
  ...kkkkk...
  ....kkk....
  ...........
  ..w..w..w..
  .w...w...w.`

export const SIGHT = `
  ......kyk......
  ....kkkykkk....
  ...kyyyyyyyk...
  ..kyykkykkyyk..
  .kyyk.kyk.kyyk.
  .kyk...k...kyk.
  kkykk.....kkykk
  yyyyyk.y.kyyyyy
  kkykk.....kkykk
  .kyk...k...kyk.
  .kyyk.kyk.kyyk.
  ..kyykkykkyyk..
  ...kyyyyyyyk...
  ....kkkykkk....
  ......kyk......`
