import type { Page } from "playwright-core"
import type { Play } from "../../dashboard/scores/history"

/** Waits until the page has fetched all that it ever will. */
export async function preloaded(page: Page): Promise<void> {
  await page.waitForFunction("performance.getEntriesByName('preloaded').length", undefined, { polling: 100 })
}

/** Puts plays in the page's storage, each in a record of its own, which is the slowest to load. Reload after it. */
export async function storePlays(page: Page, plays: Play[]): Promise<void> {
  await preloaded(page)
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("sideshow-plays").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("hours", "readwrite")
      for (const [hour, play] of ${JSON.stringify(plays)}.entries()) transaction.objectStore("hours").put([play], hour)
      transaction.oncomplete = resolve
    }
  })`)
}
