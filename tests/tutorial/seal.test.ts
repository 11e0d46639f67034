import { readFileSync } from "node:fs"
import { crc32 } from "node:zlib"
import { describe, expect, test } from "vitest"
import { measureFrameRates } from "../../benchmarks/frames"
import { gameWorkloads } from "../../benchmarks/workloads"
import { RGB565, mirrorState } from "../../link/mirror"
import { games } from "../../shared/engine/game"
import { Colour, WIDTH } from "../../shared/engine/screen"
import { At, Request, state } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { buildFirmware } from "../../toolchain/firmware"
import { CODE_LIMIT, IMAGE_LIMIT } from "../../toolchain/sizes"
import { table } from "../console/player"
import { seesCentred, seesText } from "../drive/eyes"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"
import { mirrored } from "../../simulator/mirrored"
// The game's line in the list, for the code that runs in Node.
import "../../examples/games/seal/game"

// The build copies such a folder into shared/games and adds its line to the list, as the tutorial says to.
const extraGames = ["examples/games/seal"]
const SEAL = games.length - 1

const read = (path) => readFileSync(path, "utf8")

describe("the tutorial", () => {
  const blocks = [...read("docs/writing-a-game.md").matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code)

  test("shows the example's own code", () => {
    const sources = ["art.data.ts", "game.ts"].map((file) => read(`examples/games/seal/${file}`))
    const strays = blocks.filter((block) => !sources.some((source) => source.includes(block)))
    expect(strays).toEqual(['import "./seal/game"\n'])
  })

  test("leaves out nothing of the game but its imports", () => {
    const lines = read("examples/games/seal/game.ts").split("\n")
    expect(lines.filter((line) => !line.startsWith("import ") && !blocks.join("").includes(line))).toEqual([])
  })
})

/** The middle of whatever has this colour between two rows. */
function middleOf({ pixels }, colour, fromRow, toRow) {
  const found = []
  for (let at = fromRow * WIDTH; at < toRow * WIDTH; at++)
    if (pixels[at] === RGB565[colour]) found.push(at % WIDTH)
  return (Math.min(...found) + Math.max(...found)) / 2
}

function keepBallUp(board, bounces) {
  board.until(() => {
    board.run(30)
    const offset = middleOf(board.lcd, Colour.Red, 20, 126) - middleOf(board.lcd, Colour.Slate, 106, 126)
    board.buttons.set("left", offset < -4)
    board.buttons.set("right", offset > 4)
    return seesText(board.lcd, `${bounces}`, 4, 4)
  }, 10_000)
}

describeOnCores("Seal Ball, added as one folder and one line", (start) => {
  test("is in the menu and the mirror, plays, and keeps its scores", async () => {
    const board = await start({ extraGames })
    board.untilMenu()
    const watch = mirrored(board)
    for (const button of [...Array(SEAL).fill("down"), "a"]) board.tap(button)
    expect(seesCentred(board.lcd, "SEAL BALL", 120, 10)).toBe(true)
    board.tap("a")

    const [onLcd, inMirror] = [new Set(), []]
    const pixels = new Uint16Array(board.lcd.pixels.length)
    board.core.onLevel(board.wiring.lcd.cs, (high) => high && onLcd.add(crc32(board.lcd.pixels)))
    board.run(200)
    const stopMirroring = watch.link.on("frame", (frame) => {
      mirrorState(frame, pixels)
      inMirror.push(crc32(pixels))
    })
    keepBallUp(board, 2)
    stopMirroring()
    keepBallUp(board, 3)
    expect(new Set(inMirror).size).toBeGreaterThan(80)
    expect(inMirror.filter((picture) => !onLcd.has(picture))).toEqual([])

    for (const button of ["left", "right"]) board.buttons.set(button, false)
    board.until(() => watch.screen() === Screen.Initials, 10_000)
    const score = watch.state.getAt(At.Score, "u16")
    expect(score).toBeGreaterThanOrEqual(3)
    board.run(1000)

    const again = await start({ extraGames, flashStore: board.core.flashStore() })
    again.untilMenu()
    const later = mirrored(again)
    later.link.open(Screen.Scores, SEAL)
    again.run(400)
    expect(table(later)).toEqual([`AAA ${score}`])
  })
})

test("the benchmark times Seal Ball without being told of it, and its frames are on time", async () => {
  const workloads = gameWorkloads().filter(({ name }) => name === "seal")
  const [row] = await measureFrameRates((options) => startBoard({ ...options, extraGames }), workloads, 3)
  expect(row.name).toContain("seal")
  expect(row.value).toBeGreaterThanOrEqual(99)
})

test("Seal Ball's demo keeps the ball up to its end", () => {
  const { start, update, demo } = games[SEAL]
  state.fill(0)
  start(1)
  for (let at = 0; at < demo.length; at += 2) {
    state[At.Held] = demo[at]
    for (let tick = 0; tick < demo[at + 1]; tick++) update()
  }
  expect(state[At.Request]).toBe(Request.None)
  expect(state.getAt(At.Score, "u16")).toBeGreaterThanOrEqual(5)
})

test("a fourth game fits beside the three, and taking a game's line out frees its bytes", async () => {
  const three = (await buildFirmware()).sizes
  const four = (await buildFirmware({ extraGames })).sizes
  expect(four.code).toBeGreaterThan(three.code + four.byFolder["shared/games/seal"])
  expect([four.code <= CODE_LIMIT, four.image <= IMAGE_LIMIT]).toEqual([true, true])

  const two = (await buildFirmware({ withoutGames: ["drive"] })).sizes
  expect(Object.keys(two.byFolder)).not.toContain("shared/games/drive")
  expect(three.code - two.code).toBeGreaterThanOrEqual(three.byFolder["shared/games/drive"])
  expect(three.image - three.code - (two.image - two.code)).toBeGreaterThan(8000)
})
