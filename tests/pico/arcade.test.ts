// One suite for the UF2 that users flash, on the emulated Pico, and for each wiring on the virtual board.
import { execFileSync } from "node:child_process"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import { cardInHand } from "../../benchmarks/drive"
import { chooseLane } from "../../benchmarks/drive-bot"
import { chooseButtons } from "../../benchmarks/gallery-bot"
import { RUNTIMES } from "../../flash/runtimes"
import { mirrorState } from "../../link/mirror"
import { At, Button, Steering } from "../../shared/engine/state"
import { Brain, Level, Phase } from "../../shared/games/brain/layout"
import { Drive } from "../../shared/games/drive/layout"
import { generatePuzzle, readMaze } from "../../shared/host/brain-puzzles"
import { Screen } from "../../shared/shell/screens"
import { mirrored } from "../../simulator/mirrored"
import { LANE_MM } from "../../simulator/parts/road"
import { picoFolder } from "../../simulator/pico/files"
import { boardNames } from "../../wiring/load"
import { shortestWay } from "../brain/checkers"
import { pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"
import { describeOnPico, powerOn } from "./files"

const asText = (pixels) => Buffer.from(pixels.buffer).toString("latin1")

/** Plugs in every sensor and the dashboard, which works the buttons of a build that has none. */
function seatPlayer(board) {
  board.road.steering.hold(LANE_MM[1])
  board.gallery.plug()
  const bootMillis = board.until(() => (board.wiring.lcd ? board.lcd.isLit() : board.lamps.yellow))
  const watch = mirrored(board)

  function press(...buttons) {
    for (const button of buttons) {
      if (board.wiring.buttons) {
        board.tap(button.toLowerCase())
        continue
      }
      for (const held of [Button[button], 0]) {
        watch.link.setButtons(held)
        board.run(100)
      }
    }
  }

  /** Each state that reaches the dashboard during `play` must draw a picture that the LCD has shown. */
  function expectTrueMirror(play) {
    if (!board.wiring.lcd) return play()
    const [shown, states] = [new Set(), []]
    let watching = true
    board.core.onLevel(board.wiring.lcd.cs, (high) => high && watching && shown.add(asText(board.lcd.pixels)))
    board.run(100)
    const stop = watch.link.on("frame", (state) => states.push(state))
    play()
    stop()
    board.run(50)
    watching = false
    const pixels = new Uint16Array(board.lcd.pixels.length)
    expect(shown.size).toBeGreaterThan(5)
    expect(states.filter((state) => !mirrorState(state, pixels) || !shown.has(asText(pixels)))).toHaveLength(
      0,
    )
  }

  const expectLamp = (colour) =>
    board.wiring.lamps &&
    expect(["green", "yellow", "red"].filter((name) => board.lamps[name])).toEqual([colour])
  const read = (at) => watch.state.getAt(at, "u16")
  return { board, bootMillis, watch, press, read, expectTrueMirror, expectLamp }
}

function suite(start) {
  it("shows the menu within two seconds of power-on", async () => {
    const { bootMillis, watch, press, expectTrueMirror, expectLamp } = seatPlayer(await start())
    expect(bootMillis).toBeLessThanOrEqual(2000)
    expect([watch.screen(), watch.state[At.Cursor]]).toEqual([Screen.Menu, 0])
    expectLamp("yellow")
    expectTrueMirror(() => press("Down", "Down"))
  })

  it("plays California Drive by the card, with music, and keeps the score without power", async () => {
    const { board, watch, press, read, expectTrueMirror, expectLamp } = seatPlayer(await start())
    const pitches = new Set()
    const slideTo = cardInHand(board)
    press("A", "A")
    board.until(() => watch.screen() === Screen.Playing && !watch.state[Drive.Countdown])
    expect(watch.state[At.Steering]).toBe(Steering.Tracking)
    expectLamp("green")
    board.buzzer.onTone(({ hertz }) => pitches.add(Math.round(hertz)))

    let lane = 1
    const lanes = new Set()
    const driveUntil = (done) =>
      board.until(() => {
        lanes.add(watch.state[Drive.Lane])
        slideTo((lane = chooseLane(watch.state, 3, lane)))
        board.run(15)
        return done()
      }, 30_000)
    driveUntil(() => read(At.Score) > 0)
    const scored = read(At.Score)
    expectTrueMirror(() => driveUntil(() => read(At.Score) > scored))
    driveUntil(() => lanes.size > 1)
    expect(watch.state[Drive.Crash]).toBe(0)
    expect(pitches.size).toBeGreaterThan(4)

    board.until(() => watch.screen() === Screen.Initials, 60_000)
    expectLamp("red")
    const score = read(At.Score)
    board.run(1500)
    const next = seatPlayer(await start(board.core.flashStore()))
    next.press("A", "A")
    expect(next.read(At.Best)).toBe(score)
  })

  it("plays Hit the Target: by laser, LDRs and servos where the wiring has them", async () => {
    const { board, watch, press, read, expectTrueMirror } = seatPlayer(await start())
    const { targets } = board.gallery
    board.until(() => watch.state[At.Gallery] === 2 ** targets.length - 1)
    press("Down", "A", "A")
    for (let hits = 0; hits < 3; hits++) {
      const before = read(At.Score)
      if (targets.length === 0) {
        board.until(
          () => (watch.link.setButtons(chooseButtons(watch.state)), read(At.Score) > before),
          15_000,
        )
        continue
      }
      board.until(() => watch.state[At.Standing] !== 0)
      const target = targets.findIndex(({ angle }) => Math.abs(angle() - 90) < 5)
      expectTrueMirror(() => {
        board.gallery.flash({ target }, 30)
        board.until(() => targets[target].angle() < 5, 1000)
      })
      expect(read(At.Score)).toBe(before + 1)
    }
  })

  it("plays the Brain Game's first maze, which is the one that Node makes of its seed", async () => {
    const { board, watch, press, read, expectTrueMirror } = seatPlayer(await start())
    press("Down", "Down", "A", "A", "A", "A")
    board.until(() => watch.state[Brain.Phase] === Phase.Playing)
    generatePuzzle(Level.Maze, watch.state.getAt(Brain.Seed, "i32"), 1)
    const moves = shortestWay(readMaze().rows).map((move) => move[0].toUpperCase() + move.slice(1))
    expectTrueMirror(() => press(...moves.slice(0, 4)))
    press(...moves.slice(4))
    board.until(() => read(At.Score) === 100)
  })
}

describeOnPico("the UF2 that `flash --out` writes", () => {
  let image
  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), "sideshow-"))
    const [out, runtime] = [join(folder, "sideshow.uf2"), join(picoFolder(), RUNTIMES.pico.file)]
    execFileSync(process.execPath, ["bin/sideshow.js", "flash", "--out", out, "--runtime", runtime])
    image = readFileSync(out)
    rmSync(folder, { recursive: true })
  })
  suite((flashStore) => powerOn(image, flashStore))
})

describe.each(pick(["pico", "esp32-s3", "esp32", "esp32-handheld"], boardNames()))(
  "the %s build, on the virtual board",
  (board) => suite((flashStore) => startBoard({ board, flashStore })),
)
