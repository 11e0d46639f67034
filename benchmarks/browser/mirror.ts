import type { Page } from "playwright-core"
import { At } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { attachLink } from "../../simulator/attach-link"
import { percentile } from "../../simulator/frame-meter"
import { noiseLevel } from "../../simulator/parts/road"
import type { Board } from "../../simulator/player"
import { cardInHand } from "../drive"
import { chooseLane } from "../drive-bot"
import type { Row } from "../row"
import type { Cable } from "./cable"
import { watchCanvas, watchLcd } from "./pictures"

const SECONDS = 10
const COUNTDOWN_MILLIS = 4000
const AGE_TICKS = 3

/** Steers by what it overhears on the cable. Returns whether the game is on. */
export function driveBeside(board: Board): () => boolean {
  const slideTo = cardInHand(board)
  let lane = 1
  let isPlaying = false
  const listening = attachLink(board.core, {
    write() {},
    onData: (listener) => board.core.usb.onData(listener),
  })
  listening.on("frame", (state) => {
    isPlaying = state[At.Screen] === Screen.Playing
    if (isPlaying) slideTo((lane = chooseLane(state, AGE_TICKS, lane)))
  })
  return () => isPlaying
}

/** Lag is from a picture's last byte reaching the LCD to the same picture being put on the page's canvas. */
export async function measureMirror(page: Page, cable: Cable, board: Board): Promise<Row[]> {
  // At top speed one run of lost echoes can end the game.
  board.road.noise = noiseLevel(0)
  const isPlaying = driveBeside(board)
  const onLcd = watchLcd(board, (micros) => cable.wallTimeAt(micros))
  const painted = await watchCanvas(page)
  await page.waitForTimeout(1500)
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key, { delay: 100 })
  await page.waitForTimeout(COUNTDOWN_MILLIS)
  await painted()
  await page.waitForTimeout(SECONDS * 1000)
  const pictures = await painted()
  await page.waitForTimeout(100)
  if (!isPlaying()) throw new Error("California Drive ended while its mirror was being measured.")

  const lags = pictures.map(({ hash, millis }) => {
    // The road can look the same twice.
    const candidates = onLcd.filter((shown) => shown.hash === hash).map((shown) => millis - shown.millis)
    if (candidates.length === 0) throw new Error("The page painted a picture that the LCD never showed.")
    return candidates.sort((a, b) => Math.abs(a) - Math.abs(b))[0]
  })
  const seconds = (pictures[pictures.length - 1].millis - pictures[0].millis) / 1000
  const note = `${pictures.length} pictures; median ${percentile(lags, 0.5).toFixed(0)} ms`
  return [
    { name: "Mirror", value: Math.round((pictures.length - 1) / seconds), unit: "fps", atLeast: 60 },
    { name: "Mirror lag, p95", value: percentile(lags, 0.95), unit: "ms", atMost: 60, note },
  ]
}
