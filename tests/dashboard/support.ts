import axe from "axe-core"
import type { BrowserContextOptions, Page } from "playwright-core"
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest"
import { findChromium, launchChromium, NO_CHROMIUM } from "../../benchmarks/browser/chromium"
import { listen, sendFile } from "../../cli/serve/site"
import { buildSite } from "../../cli/serve/workshop"

export interface OpenOptions extends BrowserContextOptions {
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>
}

/** Opens a view, such as "puzzles", in a fresh profile. It is closed when the test ends. */
export type Open = (view: string, options?: OpenOptions) => Promise<Page>

/** Builds and serves the page and starts Chromium, once for the suite. An error in a page fails its test. */
export function describeInBrowser(name: string, suite: (open: Open) => void): void {
  describe(name, () => {
    if (!findChromium() && !process.env.CI) {
      console.warn(`Skipping "${name}". ${NO_CHROMIUM}`)
      return it.skip(NO_CHROMIUM)
    }
    let browser, served
    const errors = []

    beforeAll(async () => {
      browser = await launchChromium()
      const site = await buildSite()
      served = await listen(0, (path, response) => sendFile(site, path, response))
    })
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close()
      expect(errors.splice(0)).toEqual([])
    })
    afterAll(async () => {
      await browser?.close()
      served?.server.close()
    })

    suite(async (view, { prepare, ...options } = {}) => {
      const page = await (await browser.newContext(options)).newPage()
      page.on("pageerror", (error) => errors.push(error.stack))
      // No test is to touch the computer's real ports.
      await page.addInitScript("delete Navigator.prototype.serial; delete Navigator.prototype.usb")
      await prepare?.(page)
      await page.goto(`${options.baseURL ?? served.url}#${view}`)
      return page
    })
  })
}

/** Retries `read` until the matcher that follows is satisfied. The limit is only for a test that hangs. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 })

/** What axe finds wrong with the page as it stands. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })")
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}
