import { expect, it } from "vitest"
import { accessibilityFaults, describeInBrowser, eventually } from "./support"

describeInBrowser("The bench", (open) => {
  it("boots to the menu, with the yellow lamp lit", async () => {
    const page = await open("bench")
    await eventually(() => page.locator(".lamps").getAttribute("aria-label")).toBe("Lamps lit: yellow")
    expect(await accessibilityFaults(page)).toEqual([])
  })
})
