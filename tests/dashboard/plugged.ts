import { readFileSync } from "node:fs"
import { Cable, type Computer } from "../../benchmarks/browser/cable"
import { LANE_MM } from "../../simulator/parts/road"
import { startBoard } from "../../toolchain/start-board"
import { eventually, type Open, type OpenOptions } from "./support"

/** Small, since every pixel is painted in software. */
export const SMALL = { viewport: { width: 480, height: 560 } }

export const ANDROID = { userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile" }

export const WAYS: [string, Computer, OpenOptions][] = [
  ["Web Serial", {}, {}],
  ["WebUSB", { driver: false }, ANDROID],
]

/** A board at its menu, with a card in the middle lane and the gallery attached. */
export async function boardAtMenu(options?) {
  const board = await startBoard(options)
  board.road.steering.hold(LANE_MM[1])
  board.gallery.plug()
  board.untilMenu()
  return board
}

export const button = (page, name) => page.getByRole("button", { name, exact: true })
export const source = (page) => page.locator(".source").textContent()
export const notices = (page) => page.locator(".notices").innerText()
export const visit = (page, view) => page.getByRole("link", { name: view, exact: true }).click()

/** Opens a view on a computer with `board` on its USB, not yet connected. */
export async function openBeside(open: Open, view, board, computer?: Computer, options?: OpenOptions) {
  const cable = new Cable(board)
  const page = await open(view, { ...SMALL, ...options, prepare: (page) => cable.attach(page, computer) })
  return { page, cable }
}

export async function openConnected(...args: Parameters<typeof openBeside>) {
  const { page, cable } = await openBeside(...args)
  await button(page, "Connect").click()
  await eventually(() => source(page)).toBe("pico on USB")
  return { page, cable }
}

export async function downloaded(page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()])
  return readFileSync(await download.path())
}

export const choose = (page, label, name, content) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) })
