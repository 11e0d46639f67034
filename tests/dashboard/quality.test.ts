import { expect, it } from "vitest"
import { preloaded, storePlays } from "../../benchmarks/browser/page"
import { accessibilityFaults, describeInBrowser, eventually } from "./support"

const VIEWS = ["bench", "screen", "scores", "puzzles", "sensors", "board"]
const CONTROLS =
  "main :is(a[href], button, input, select, [tabindex='0']):not(:disabled, [hidden], [tabindex='-1'])"

/** Tabs to a view's link and follows it. */
async function enter(page, view) {
  await page.locator("nav a").first().focus()
  for (let step = VIEWS.indexOf(view); step > 0; step--) await page.keyboard.press("Tab")
  await page.keyboard.press("Enter")
  await page.locator(`${view}-view .panel`).first().waitFor()
}

describeInBrowser("Every view", (open) => {
  it.each([
    ["dark", 360],
    ["light", 1000],
  ])("passes axe in %s, and fits a window %i pixels wide", async (colorScheme, width) => {
    const page = await open("board", { colorScheme, viewport: { width, height: 500 } })
    await storePlays(page, [
      { time: 0, board: "pico", game: "CALIFORNIA DRIVE", mode: "Cruise", score: 5, initials: "ABC" },
    ])
    await page.reload()
    for (const view of VIEWS) {
      await enter(page, view)
      expect(await accessibilityFaults(page), view).toEqual([])
      expect(await page.evaluate("document.documentElement.scrollWidth"), view).toBeLessThanOrEqual(width)
    }
  })

  it("has each of its controls reached by Tab, and the card moved by keys", async () => {
    const page = await open("board", { viewport: { width: 480, height: 400 } })
    await preloaded(page)
    for (const view of VIEWS) {
      await enter(page, view)
      await page.evaluate(
        "window.reached = new Set(), (document.onkeyup = () => reached.add(document.activeElement))",
      )
      const unreached = () =>
        page
          .locator(CONTROLS)
          .evaluateAll((all) =>
            all
              .filter((one) => one.checkVisibility() && !window.reached.has(one))
              .map((one) => one.outerHTML),
          )
      for (let tabs = await page.locator(CONTROLS).count(); tabs > 0; tabs--) await page.keyboard.press("Tab")
      expect(await unreached(), view).toEqual([])
    }

    await enter(page, "sensors")
    await page.getByRole("slider").focus()
    for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowLeft")
    await eventually(() => page.locator(".readout").innerText()).toMatch(/^Left lane/)
  })
})
