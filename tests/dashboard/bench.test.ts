import { it } from "vitest"
import { preloaded } from "../../benchmarks/browser/page"
import { button, choose, notices, SMALL, visit } from "./plugged"
import { describeInBrowser, eventually } from "./support"

const lamps = (page) => page.locator(".lamps").getAttribute("aria-label")
const readout = (page) => page.locator(".readout").innerText()
const log = (page) => page.getByRole("log").innerText()

/** A stalled worker can get two presses at once, and the board takes them for one. */
const pressingEnter = (page, read) =>
  eventually(async () => {
    await page.keyboard.press("Enter", { delay: 120 })
    return read()
  })

async function drop(page, name, text) {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([typeof text === "number" ? new Uint8Array(text) : text], name))
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))
    },
    [name, text],
  )
}

describeInBrowser("The bench", (open) => {
  it("plays California Drive by keys and a dragged card, with lamps and sound, and with no network", async () => {
    const page = await open("bench", SMALL)
    await eventually(() => lamps(page)).toBe("Lamps lit: yellow")
    await preloaded(page)
    await page.context().setOffline(true)
    await page.evaluate(() => {
      const { setValueAtTime } = AudioParam.prototype
      window.pitches = new Set()
      AudioParam.prototype.setValueAtTime = function (value, time) {
        window.pitches.add(value)
        return setValueAtTime.call(this, value, time)
      }
    })
    await pressingEnter(page, () => lamps(page)).toBe("Lamps lit: green")
    await eventually(() => page.evaluate("pitches.size")).toBeGreaterThan(3)

    const road = page.getByRole("slider", { name: /card's distance/ })
    const { width } = await road.boundingBox()
    await road.dragTo(road, { targetPosition: { x: width * 0.85, y: 20 } })
    await visit(page, "Sensors")
    await eventually(() => readout(page)).toMatch(/^Right lane/)

    await visit(page, "Bench")
    await page.getByLabel("Sonar plugged in").uncheck()
    await visit(page, "Sensors")
    await eventually(() => readout(page)).toMatch(/^No (sensor|card)/)

    await visit(page, "Bench")
    await button(page, "Reset").click()
    await visit(page, "Board")
    await eventually(() => log(page)).toMatch(/\* start[^]*\* start/)
  })

  it("says when the browser has no USB, and still plays Hit the Target with the pointer as the laser", async () => {
    const page = await open("bench", SMALL)
    await button(page, "Connect").click()
    await eventually(() => page.getByRole("dialog").innerText()).toContain("neither Web Serial nor WebUSB")
    await button(page, "Close").click()
    await page.getByRole("dialog").waitFor({ state: "hidden" })
    await page.locator("main").focus()
    await eventually(() => lamps(page)).toBe("Lamps lit: yellow")
    // The link answers only once the menu has been painted.
    await page.locator(".source.live").waitFor({ state: "attached" })
    await page.keyboard.press("ArrowDown", { delay: 120 })
    const gallery = page.getByRole("img", { name: /^The gallery/ })
    const standing = async () => Number(/\d/.exec(await gallery.getAttribute("aria-label"))?.[0])
    await pressingEnter(page, standing).toBeGreaterThan(0)
    const first = await standing()
    const { width, height } = await gallery.boundingBox()
    const position = { x: width * (0.3 * first - 0.1), y: height * 0.47 }
    await eventually(async () => {
      await gallery.click({ position, delay: 100 })
      return standing()
    }).not.toBe(first)

    // Its picture on the LCD takes a click too.
    await eventually(standing).toBeGreaterThan(0)
    const second = await standing()
    const lcd = page.locator("canvas.lcd")
    const scale = (await lcd.boundingBox()).width / 240
    await eventually(async () => {
      await lcd.click({ position: { x: scale * (56 * second - 24), y: scale * 65 } })
      return standing()
    }).not.toBe(second)
    await visit(page, "Board")
    await eventually(() => log(page)).toMatch(new RegExp(`hit ${first}[^]*hit ${second}`))
  })

  it("plays dropped recordings to its sensors, and names what is wrong with a bad one", async () => {
    const page = await open("sensors", SMALL)
    await eventually(() => readout(page)).toMatch(/^Middle lane/)
    await drop(page, "bad.csv", "time_ms,distance_mm\n0,35\n20,<b>far</b>\n")
    await eventually(() => notices(page)).toMatch(/bad.csv: line 3: .*"<b>far<\/b>"/)
    await drop(page, "huge.csv", 65 * 2 ** 20)
    await eventually(() => notices(page)).toMatch(/huge.csv: .*over 64 MB/)

    await drop(page, "left.csv", "Time (s);Distance (cm)\n0;3,5\n600;3,5\n")
    await eventually(() => readout(page)).toMatch(/^Left lane, 3\d mm/)
    await button(page, /^Stop left.csv/).click()
    await eventually(() => readout(page)).toMatch(/^Middle lane/)

    const flashes = Array.from(
      { length: 60 },
      (_, at) => `${at * 1000},0.3\n${at * 1000 + 500},0.9\n${at * 1000 + 560},0.3`,
    )
    await choose(page, "Play a file", "laser.csv", `time_ms,light\n${flashes.join("\n")}\n`)
    await visit(page, "Board")
    await eventually(() => log(page)).toContain("hit 1")
  })
})
