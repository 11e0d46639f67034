import type { Page } from "playwright-core"
import { Cable } from "../../benchmarks/browser/cable"
import { launchChromium } from "../../benchmarks/browser/chromium"
import { driveBeside } from "../../benchmarks/browser/mirror"
import { cardInHand } from "../../benchmarks/drive"
import { plugInSensors } from "../../benchmarks/rig"
import type { Board } from "../../simulator/player"
import { startBoard } from "../../toolchain/start-board"

const LAPTOP = { viewport: { width: 1280, height: 760 } }
const SECONDS_DRIVEN = [9, 16, 12, 24, 20, 34, 27, 44]

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: 100 })
    await page.waitForTimeout(250)
  }
}

async function playForScores(page: Page, board: Board): Promise<void> {
  driveBeside(board)
  // The bot must overhear a status before it can read frames.
  await page.waitForTimeout(2500)
  for (const [play, seconds] of SECONDS_DRIVEN.entries()) {
    await press(page, "Enter", "Enter")
    // Faster than life, in runs that are shorter than the link's patience.
    for (let second = 0; second < seconds; second++) {
      board.run(1000)
      await page.waitForTimeout(150)
    }
    await press(page, "Escape", "ArrowUp", "Enter", "ArrowLeft")
    for (let letter = 0; letter < 3; letter++)
      await press(page, ...Array(1 + ((play * letter) % 3)).fill("ArrowDown"), "Enter")
    await press(page, "Escape")
  }
}

/** The bench is the page's own board. The other views show a second virtual board, behind a fake serial port. */
export async function photographPage(
  url: string,
  save: (name: string, bytes: Uint8Array) => void,
): Promise<void> {
  const browser = await launchChromium()
  const page = await browser.newPage({ ...LAPTOP, colorScheme: "dark", locale: "en-GB" })
  const visit = (name: string): Promise<void> => page.getByRole("link", { name, exact: true }).click()
  const board = await startBoard()
  plugInSensors(board)
  board.untilMenu()
  await new Cable(board).attach(page)

  await page.goto(url)
  await page.locator(".lamps .yellow.lit").waitFor()
  await press(page, "Enter", "Enter", "ArrowRight")
  await page.waitForTimeout(1900)
  save("dashboard.png", await page.screenshot())

  await page.getByRole("button", { name: "Connect" }).click()
  await page.getByText("pico on USB").waitFor()
  await visit("Sensors")
  const slideTo = cardInHand(board)
  for (const lane of [0, 2, 1, 2, 0, 1, 0, 2, 1, 1]) {
    slideTo(lane)
    await page.waitForTimeout(1000)
  }
  save("sensors.png", await page.screenshot())

  await page.emulateMedia({ colorScheme: "light" })
  await visit("Screen")
  await playForScores(page, board)
  await visit("Scores")
  await page.waitForTimeout(1000)
  save("scores.png", await page.screenshot())

  await visit("Puzzles")
  await page.getByRole("button", { name: "Play the Brain Game" }).click()
  await page.getByText("Pick a level").waitFor()
  await press(page, "ArrowLeft", "Enter", "Enter")
  await page.waitForTimeout(6000)
  save("puzzles.png", await page.screenshot())
  await browser.close()
}
