import { PNG } from "pngjs"
import { expect, it } from "vitest"
import { watchCanvas, watchLcd } from "../../benchmarks/browser/pictures"
import { findPicoFiles } from "../../simulator/pico/files"
import { seededRandom } from "../../simulator/random"
import {
  boardAtMenu,
  button,
  downloaded,
  notices,
  openBeside,
  openConnected,
  source,
  visit,
  WAYS,
} from "./plugged"
import { accessibilityFaults, describeInBrowser, eventually } from "./support"

/** Drops one piece in eight, splits the rest anywhere, and puts garbage between and inside them. */
function badCable(seed) {
  const random = seededRandom(seed)
  const below = (limit) => Math.floor(random() * limit)
  const garbage = () => Uint8Array.from({ length: 1 + below(40) }, () => (below(4) ? below(256) : 0xfe))
  return (bytes) => {
    if (below(8) === 0) return [Uint8Array.of(0xfe, 0xfb)]
    const cut = below(bytes.length)
    const pieces = [bytes.subarray(0, cut), bytes.subarray(cut)]
    if (below(3) === 0) pieces.splice(below(3), 0, garbage())
    return pieces.filter(({ length }) => length > 0)
  }
}

/** Waits for the page to paint `count` different pictures, each of which the LCD must have shown. */
async function expectMirror(painted, onLcd, count) {
  const hashes = new Set()
  await eventually(async () => {
    for (const { hash } of await painted()) hashes.add(hash)
    return hashes.size
  }).toBeGreaterThanOrEqual(count)
  const missing = () => [...hashes].filter((hash) => !onLcd.some((picture) => picture.hash === hash))
  await eventually(missing).toEqual([])
}

describeInBrowser("A board on USB", (open) => {
  it.each(WAYS)(
    "is mirrored and played over %s, through a bad cable, a replug and a reload",
    async (way, ...computer) => {
      const board = await boardAtMenu()
      const onLcd = watchLcd(board, (micros) => micros)
      const { page, cable } = await openConnected(open, "bench", board, ...computer)
      await page.locator("screen-view canvas").waitFor()
      const painted = await watchCanvas(page)

      cable.tamper = badCable(1)
      await page.keyboard.press("Enter")
      await page.keyboard.press("Enter")
      await eventually(() => board.lamps.green).toBe(true)
      await expectMirror(painted, onLcd, 30)

      await cable.plug(false)
      await eventually(() => notices(page)).toMatch(/unplugged/)
      const before = onLcd.length
      board.run(500)
      expect(onLcd.length - before).toBeGreaterThanOrEqual(29)

      await cable.plug(true)
      await eventually(() => source(page)).toBe("pico on USB")
      expect(await notices(page)).toBe("")
      await painted()
      for (let back = 0; back < 3; back++) await page.keyboard.press("KeyB")
      await eventually(() => board.lamps.yellow).toBe(true)
      await expectMirror(painted, onLcd, 2)

      await page.reload()
      await eventually(() => source(page)).toBe("pico on USB")
      await visit(page, "Board")
      await eventually(() => page.locator(".gauges").innerText()).toMatch(
        new RegExp(`${way}[^]*Frames a second\\s+\\d\\d`),
      )
      await button(page, "Disconnect").click()
      await eventually(() => source(page)).toBe("Virtual board")
    },
  )

  it("is found again after a reset, and played with no LCD or buttons from a gamepad, full screen", async () => {
    const { page, cable } = await openConnected(open, "screen", await boardAtMenu())
    const bare = await boardAtMenu({ seed: 2, missing: ["lcd", "buttons"] })
    cable.use(bare)
    await page.evaluate(() => {
      let polls = 0
      navigator.getGamepads = () => [{ buttons: [{ pressed: polls++ % 20 < 10 }], axes: [0, 0] }]
    })
    await eventually(() => bare.lamps.green).toBe(true)

    const screenshot = PNG.sync.read(await downloaded(page, "Screenshot"))
    expect(screenshot).toMatchObject({ width: 960, height: 540 })
    expect(new Set(new Uint32Array(screenshot.data.buffer)).size).toBeGreaterThan(3)
    await button(page, "Full screen").click()
    await page.locator(":fullscreen canvas").waitFor()
  })

  it("offers help when the picker is cancelled, and the other way from there", async () => {
    const { page } = await openBeside(open, "scores", await boardAtMenu(), { driver: false })
    await button(page, "Connect").click()
    await eventually(() => page.getByRole("dialog").innerText()).toMatch(/charge-only cable/)
    expect(await accessibilityFaults(page)).toEqual([])
    await button(page, "Try with WebUSB").click()
    await eventually(() => source(page)).toBe("pico on USB")
  })

  it("says so when another program has the port", async () => {
    const { page } = await openBeside(open, "scores", await boardAtMenu(), { busy: true })
    await button(page, "Connect").click()
    await eventually(() => page.getByRole("dialog").innerText()).toContain("is in use")
  })

  it.skipIf(typeof findPicoFiles() === "string")(
    "mirrors and plays the emulated Pico through its USB port",
    async () => {
      const board = await boardAtMenu({ core: "pico" })
      const onLcd = watchLcd(board, (micros) => micros)
      const { page } = await openConnected(open, "screen", board)
      const painted = await watchCanvas(page)
      await page.keyboard.press("Enter")
      await page.keyboard.press("Enter")
      await eventually(() => board.lamps.green).toBe(true)
      await expectMirror(painted, onLcd, 30)
    },
  )
})
