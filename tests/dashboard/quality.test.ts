import { expect, it } from "vitest"
import { preloaded, storePlays } from "../../benchmarks/browser/page"
import { SMALL } from "./plugged"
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

async function unreachedByTab(page) {
  const controls = page.locator(CONTROLS)
  await page.evaluate(
    "window.reached = new Set([document.activeElement]), (document.onkeyup = () => reached.add(document.activeElement))",
  )
  for (let tabs = await controls.count(); tabs > 0; tabs--) await page.keyboard.press("Tab")
  return controls.evaluateAll((all) =>
    all.filter((one) => one.checkVisibility() && !window.reached.has(one)).map((one) => one.outerHTML),
  )
}

describeInBrowser("Every view", (open) => {
  it("passes axe and fits its window, dark on a phone and light on a laptop, and is worked by keys alone", async () => {
    const page = await open("board", SMALL)
    await storePlays(page, [
      { time: 0, board: "pico", game: "CALIFORNIA DRIVE", mode: "Cruise", score: 5, initials: "ABC" },
    ])
    await page.reload()
    await preloaded(page)
    for (const view of VIEWS) {
      await enter(page, view)
      expect(await unreachedByTab(page), view).toEqual([])
      for (const [colorScheme, width] of [
        ["light", 1000],
        ["dark", 360],
      ] as const) {
        await page.emulateMedia({ colorScheme })
        await page.setViewportSize({ width, height: 400 })
        expect(await accessibilityFaults(page), `${view}, ${colorScheme}`).toEqual([])
        expect(await page.evaluate("document.documentElement.scrollWidth"), view).toBeLessThanOrEqual(width)
      }
    }

    await enter(page, "sensors")
    await page.getByRole("slider").focus()
    for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowLeft")
    await eventually(() => page.locator(".readout").innerText()).toMatch(/^Left lane/)
  })
})
