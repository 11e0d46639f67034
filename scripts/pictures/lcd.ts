import gifenc from "gifenc"
import { PNG } from "pngjs"
import { type Rig, startRig } from "../../benchmarks/rig"
import type { Workload } from "../../benchmarks/workload"
import { allWorkloads } from "../../benchmarks/workloads"
import { RGB565 } from "../../link/mirror"
import { LCD_HEIGHT, LCD_WIDTH, toRgba } from "../../simulator/parts/lcd"
import { startBoard } from "../../toolchain/start-board"

const SCALE = 2
const [WIDTH, HEIGHT] = [LCD_WIDTH * SCALE, LCD_HEIGHT * SCALE]
/** Every third frame: browsers slow down a GIF that asks for sixty a second. */
const GIF_FRAMES_APART = 3
const GIF_DELAY_MILLIS = 50
const UNCHANGED = 16

/** Each workload's name, and the milliseconds to skip and to film. */
const FILM: [string, number, number][] = [
  ["drive", 9000, 4500],
  ["target-stick", 9000, 4000],
  ["brain-maze", 0, 2000],
  ["brain-picture", 0, 1800],
]
/** Each workload's name, and the milliseconds to play it for. At 0 it is left alone. */
const SHEET: [string, number][] = [
  ["menu", 0],
  ["drive", 9000],
  ["target-stick", 12_000],
  ["brain-picker", 0],
  ["brain-maze", 0],
  ["brain-picture", 0],
  ["brain-hats", 0],
  ["initials", 0],
  ["self-test", 0],
]
const SETTLE_MILLIS = 3000
const SHEET_COLUMNS = 3
const SHEET_GAP = 8

function enlarge(pixels: Uint16Array): Uint16Array {
  return new Uint16Array(WIDTH * HEIGHT).map(
    (_, at) => pixels[Math.floor(at / WIDTH / SCALE) * LCD_WIDTH + Math.floor((at % WIDTH) / SCALE)],
  )
}

/** Plays a workload, and returns the LCD after each frame from `skipMillis` on. */
async function framesOf(
  name: string,
  skipMillis: number,
  millis: number,
  isLeftAlone = false,
): Promise<Uint16Array[]> {
  const workload = allWorkloads().find((candidate) => candidate.name === name) as Workload
  const rig: Rig = await startRig(startBoard)
  const { core, lcd, wiring } = rig.board
  workload.open(rig)
  const from = core.now() + skipMillis * 1000
  const frames: Uint16Array[] = []
  core.onLevel(wiring.lcd?.cs ?? -1, (frameEnded) => {
    if (frameEnded && core.now() >= from && core.now() < from + millis * 1000) frames.push(lcd.pixels.slice())
  })
  if (isLeftAlone) rig.board.run(skipMillis + millis)
  else workload.play(rig, skipMillis + millis)
  return frames
}

export async function filmGames(): Promise<Uint8Array> {
  const rgba = toRgba(Uint16Array.from([...RGB565, 0]))
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => [
    ...rgba.subarray(index * 4, index * 4 + 3),
  ])
  const gif = gifenc.GIFEncoder()
  let before: Uint16Array | undefined
  for (const scene of FILM) {
    for (const frame of (await framesOf(...scene)).filter((_, index) => index % GIF_FRAMES_APART === 0)) {
      const pixels = enlarge(frame)
      const indices = Uint8Array.from(pixels, (pixel, at) =>
        pixel === before?.[at] ? UNCHANGED : RGB565.indexOf(pixel),
      )
      const layer = { transparent: true, transparentIndex: UNCHANGED, dispose: 1, delay: GIF_DELAY_MILLIS }
      gif.writeFrame(indices, WIDTH, HEIGHT, before ? layer : { ...layer, palette })
      before = pixels
    }
  }
  gif.finish()
  return gif.bytes()
}

export async function photographScreens(): Promise<Uint8Array> {
  const [across, down] = [WIDTH + SHEET_GAP, HEIGHT + SHEET_GAP]
  const rows = Math.ceil(SHEET.length / SHEET_COLUMNS)
  const sheet = new PNG({ width: SHEET_COLUMNS * across - SHEET_GAP, height: rows * down - SHEET_GAP })
  for (const [index, [name, millis]] of SHEET.entries()) {
    const [frame] = await framesOf(name, millis || SETTLE_MILLIS, 100, !millis)
    const tile = new PNG({ width: WIDTH, height: HEIGHT })
    tile.data.set(toRgba(enlarge(frame)))
    PNG.bitblt(
      tile,
      sheet,
      0,
      0,
      WIDTH,
      HEIGHT,
      (index % SHEET_COLUMNS) * across,
      Math.floor(index / SHEET_COLUMNS) * down,
    )
  }
  return PNG.sync.write(sheet)
}
