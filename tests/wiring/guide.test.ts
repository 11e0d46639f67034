// The build guide's pictures and tables come from the wiring files. To redraw them: npx vitest run tests/wiring -u
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { expect, test } from "vitest"
import { connections } from "../../wiring/connections"
import { CHIPS } from "../../wiring/chips"
import { HEADERS } from "../../wiring/guide/headers"
import { pinTable } from "../../wiring/guide/pin-table"
import { roadPicture } from "../../wiring/guide/road-picture"
import { wiringPicture } from "../../wiring/guide/wiring-picture"
import { boardNames, loadWiring } from "../../wiring/load"

const inDocs = (path) => fileURLToPath(new URL(`../../docs/${path}`, import.meta.url))
const wirings = boardNames().map((name) => loadWiring(name))

test.each(wirings)("the picture of $name is current, and has all its pins", async (wiring) => {
  await expect(wiringPicture(wiring)).toMatchFileSnapshot(inDocs(`wiring/${wiring.name}.svg`))
  const { left, right } = HEADERS[CHIPS[wiring.runtime].family]
  expect([...left, ...right]).toEqual(expect.arrayContaining(connections(wiring).map(({ pin }) => pin)))
})

test("the guide's pin tables are current", async () => {
  const sections = wirings.map(
    (wiring) =>
      `### ${wiring.name}\n\n${wiring.description}.\n\n![Wiring for ${wiring.name}](wiring/${wiring.name}.svg)\n\n${pinTable(wiring)}\n\n`,
  )
  const [before, , after] = readFileSync(inDocs("hardware.md"), "utf8").split("<!-- generated -->\n")
  const guide = [before, `\n${sections.join("")}`, after].join("<!-- generated -->\n")
  await expect(guide).toMatchFileSnapshot(inDocs("hardware.md"))
})

test("the printable road is current, with one unit to the millimetre", async () => {
  const road = roadPicture([70, 140])
  expect(road).toContain('width="265mm" height="185mm" viewBox="0 0 265 185"')
  await expect(road).toMatchFileSnapshot(inDocs("wiring/road.svg"))
})

test("a description stays text in the picture", () => {
  expect(wiringPicture({ ...wirings[0], description: "<b>R&D</b>" })).toContain("&#60;b&#62;R&#38;D")
})
