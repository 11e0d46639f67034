// The dashboard in Chromium, with a virtual board behind a fake Web Serial port.
import type { Browser, Page } from "playwright-core"
import { listen, sendFile } from "../cli/serve/site"
import { frameReader, wrapFrame } from "../link/framing"
import { decodeFrame, encodeFrame, viewOf, type Packet } from "../link/jacdac"
import { games } from "../shared/engine/game"
import { At, TICKS_PER_SECOND } from "../shared/engine/state"
import { FRAMES_AT, Message, SERVICE_INDEX } from "../shared/protocol/messages"
import { percentile } from "../simulator/frame-meter"
import { startBoard } from "../toolchain/start-board"
import { Cable } from "./browser/cable"
import { launchChromium } from "./browser/chromium"
import { firstLoadKilobytes, MOST_FIRST_LOAD_KB } from "./browser/first-load"
import { measureMirror } from "./browser/mirror"
import { preloaded, storePlays } from "./browser/page"
import { plugInSensors } from "./rig"
import type { Row } from "./row"

const LAPTOP = { viewport: { width: 1366, height: 768 } }
const TRIES = 5
const PLAYS = 10_000
const SCOPE_MILLIS = 10_000
const FRAME_MILLIS = 1000 / TICKS_PER_SECOND

async function median(measure: () => Promise<number>): Promise<number> {
  const values = []
  while (values.length < TRIES) values.push(await measure())
  return percentile(values, 0.5)
}

/** The yellow lamp is lit by the first frame that reads the buttons and draws the menu. */
async function millisToPlayable(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(LAPTOP)
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".lamps .yellow.lit")) window.playableAt ??= performance.now()
  }).observe(document, { subtree: true, attributes: true })`)
  await page.goto(url)
  const millis = await (
    await page.waitForFunction("window.playableAt", undefined, { polling: 250 })
  ).jsonValue()
  await page.close()
  return Number(millis)
}

/** From asking for a view to the end of the first frame that shows it. */
function millisToOpen(page: Page, view: string): Promise<number> {
  return median(() =>
    page.evaluate<number>(`(async () => {
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      location.hash = "board"
      await new Promise((resolve) => setTimeout(resolve, 100))
      await painted()
      const start = performance.now()
      location.hash = "${view}"
      do await painted()
      while (!document.querySelector("${view}-view .panel"))
      return performance.now() - start
    })()`),
  )
}

/** A display cannot show a difference of less than a frame. */
const noSlower = (name: string, empty: number, full: number): Row => ({
  name,
  value: full,
  unit: "ms",
  atMost: empty + FRAME_MILLIS,
  note: `${empty.toFixed(0)} ms when empty`,
})

async function measureHistory(page: Page): Promise<Row> {
  const empty = await millisToOpen(page, "scores")
  const [{ title: game, modes }] = games
  const play = { board: "pico", game, mode: modes[0], initials: "" }
  await storePlays(
    page,
    Array.from({ length: PLAYS }, (_, at) => ({ ...play, time: at * 60_000, score: at % 97 })),
  )
  await page.reload()
  await page.getByText(`${PLAYS.toLocaleString("en")} plays`).waitFor()
  await preloaded(page)
  return noSlower("Opening the history of 10,000 plays", empty, await millisToOpen(page, "scores"))
}

/** Sends one of the board's packets of frames over and over, with its clock moving on, as fast as the page reads. */
async function sendAnHour(cable: Cable): Promise<void> {
  const { tamper } = cable
  const packet = await new Promise<Packet>((resolve) => {
    const isFrames = ({ command, serviceIndex }: Packet): boolean =>
      command === Message.Frames && serviceIndex === SERVICE_INDEX
    const read = frameReader({ frame: (frame) => decodeFrame(frame).filter(isFrames).forEach(resolve) })
    cable.tamper = (bytes) => (read(bytes), [])
  })
  let frames = 0
  const nextPair = (): Uint8Array => {
    for (const at of [FRAMES_AT, FRAMES_AT + At.Settings]) {
      viewOf(packet.data).setUint16(at + At.Millis, frames++ * FRAME_MILLIS, true)
    }
    return wrapFrame(encodeFrame(packet))
  }
  while (frames < 3600 * TICKS_PER_SECOND)
    await cable.deliver([Buffer.concat(Array.from({ length: 1000 }, nextPair))])
  cable.tamper = tamper
}

async function measureScope(page: Page, cable: Cable): Promise<Row> {
  const empty = await millisToOpen(page, "sensors")
  await sendAnHour(cable)
  await page.waitForTimeout(SCOPE_MILLIS)
  return noSlower("Opening the scope after an hour", empty, await millisToOpen(page, "sensors"))
}

async function measureOnUsb(browser: Browser, url: string): Promise<Row[]> {
  const board = await startBoard()
  plugInSensors(board)
  board.untilMenu()
  const cable = new Cable(board)
  const page = await browser.newPage({ ...LAPTOP, locale: "en" })
  await cable.attach(page)
  await page.goto(url)
  await preloaded(page)
  await page.getByRole("button", { name: "Connect" }).click()
  await page.getByText("pico on USB").waitFor()
  const rows = [await measureScope(page, cable), await measureHistory(page)]
  await page.getByRole("link", { name: "Screen" }).click()
  await page.keyboard.press("Escape")
  return [...(await measureMirror(page, cable, board)), ...rows]
}

export async function measureDashboard(): Promise<Row[]> {
  const browser = await launchChromium()
  try {
    const site = await (await import("../cli/serve/workshop")).buildSite()
    const { server, url } = await listen(0, (path, response) => sendFile(site, path, response))
    server.unref()
    const playable = await median(() => millisToPlayable(browser, url))
    return [
      {
        name: "Page open to playable",
        value: playable,
        unit: "ms",
        atMost: 1000,
        note: `median of ${TRIES}`,
      },
      {
        name: "First-load JavaScript, gzipped",
        value: firstLoadKilobytes(site),
        unit: "kB",
        atMost: MOST_FIRST_LOAD_KB,
      },
      ...(await measureOnUsb(browser, url)),
    ]
  } finally {
    await browser.close()
  }
}
