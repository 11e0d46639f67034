import { expect, it } from "vitest"
import { loneThing, seeMaze, seeThings } from "../brain/bot"
import { MOVES, locate, shortestWay } from "../brain/checkers"
import { boardAtMenu, button, openConnected } from "./plugged"
import { accessibilityFaults, describeInBrowser, eventually } from "./support"

const status = (page) => page.locator(".puzzle-status").innerText()
const figure = (page, name) => page.locator(`.gauges div:has-text("${name}") dd`).innerText()
const listed = (page, name) => page.getByRole("list", { name }).getByRole("listitem").allInnerTexts()
const instructions = (page) => page.getByRole("region", { name: "How to play" }).innerText()

/** Where one of the LCD's pixels is in the window. */
async function place(page, x, y) {
  await page.evaluate("scrollTo(0, 0)")
  const box = await page.locator("canvas").boundingBox()
  return [box.x + ((x + 0.5) * box.width) / 240, box.y + ((y + 0.5) * box.height) / 135]
}

async function atPicker(open, options) {
  const board = await boardAtMenu()
  const { page } = await openConnected(open, "puzzles", board, {}, options)
  await page.locator("button:focus", { hasText: "Play the Brain Game" }).waitFor()
  await page.keyboard.press("Enter")
  await eventually(() => status(page)).toBe("Pick a level")
  return { board, page }
}

describeInBrowser("The Puzzles view, with a board on USB", (open) => {
  it("walks a maze by pointer, and lights the tile under it", async () => {
    const { board, page } = await atPicker(open, { colorScheme: "light" })
    expect(await accessibilityFaults(page)).toEqual([])
    await page.mouse.click(...(await place(page, 40, 40)))
    await button(page, "Play").waitFor()
    expect(await instructions(page)).toContain("Fetch the key first")
    await page.mouse.click(...(await place(page, 120, 60)))
    await eventually(() => status(page)).toBe("Find the key")

    const { rows } = seeMaze(board, 0)
    const way = shortestWay(rows)
    const tile = (x, y) => place(page, x * 16 + 8, y * 16 + 27)
    let [x, y] = locate(rows, "S")
    await page.mouse.move(...(await tile(x, y)))
    await eventually(() => page.locator(".halo").count()).toBe(1)
    await page.mouse.move(...(await tile(2, 2)))
    await eventually(() => page.locator(".halo").count()).toBe(0)

    // The first passage is a click at its end, and the others are one drag.
    await page.mouse.move(...(await tile(x, y)))
    let isDown = false
    for (const [index, move] of way.entries()) {
      x += MOVES[move][0]
      y += MOVES[move][1]
      if (way[index + 1] === move) continue
      await page.mouse.move(...(await tile(x, y)))
      if (!isDown) await page.mouse.down()
      isDown = true
      await eventually(() => figure(page, "Steps")).toBe(String(index + 1))
    }
    await eventually(() => status(page)).toBe("You are out!")
    expect([await figure(page, "Fewest"), await figure(page, "Stars")]).toEqual([`${way.length}`, "3 of 3"])
    expect(board.lamps.green).toBe(true)
  }, 120_000)

  it("finds the odd one out by touch on a phone, with a hint after two wrong picks", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: "dark" }
    const { board, page } = await atPicker(open, phone)
    const tap = async (x, y) => page.touchscreen.tap(...(await place(page, x, y)))
    await tap(120, 40)
    await button(page, "Play").tap()
    await eventually(() => status(page)).toContain("what's odd?")

    const looks = []
    for (const [x, y] of [
      [120, 74],
      [60, 16],
    ]) {
      // No scene has a thing at either place.
      await tap(x, y)
      await eventually(() => figure(page, "Wrong picks")).toBe(`${looks.length + 1}`)
      looks.push(seeThings(board))
    }
    expect(await status(page)).toMatch(/^Hint: /)
    await tap(...loneThing(...looks))
    await eventually(() => figure(page, "Stars")).toBe("1 of 3")
    expect(board.lamps.green).toBe(true)
    expect(await accessibilityFaults(page)).toEqual([])
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360)

    await button(page, "All levels").tap()
    await button(page, "Odd One Out 1 of 18 stars").waitFor()
  }, 120_000)

  it("plays the hats by keyboard, with the clues and the reasoning as text", async () => {
    const { board, page } = await atPicker(open, { colorScheme: "dark" })
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key)
    await button(page, "Play").waitFor()
    await page.keyboard.press("Enter")
    await eventually(() => status(page)).toBe("What colour is your hat?")
    expect(await listed(page, "Clues")).toEqual([
      "The box held 5 hats, 3 black and 2 white.",
      expect.stringMatching(/^You see that Ada's hat is \w+ and Ben's is \w+\.$/),
      `Ada says: "I don't know the colour of my hat."`,
      `Then Ben says: "I don't know the colour of my hat."`,
    ])
    expect(await listed(page, "Reasoning")).toEqual([])

    await button(page, "White").press("Enter")
    await eventually(() => status(page)).toBe("Wrong. Your hat is black.")
    await eventually(() => board.lamps.red).toBe(true)
    for (let step = 2; step <= 4; step++) {
      await page.keyboard.press("Enter")
      await eventually(() => listed(page, "Reasoning")).toHaveLength(step)
    }
    expect((await listed(page, "Reasoning"))[3]).toContain("It must be black.")
    expect(await accessibilityFaults(page)).toEqual([])

    await button(page, "Start again").press("Enter")
    await eventually(() => status(page)).toBe("What colour is your hat?")
    await button(page, "Black").press("Enter")
    await eventually(() => status(page)).toBe("Right! Your hat is black.")
  }, 120_000)
})
