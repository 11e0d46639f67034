import { describe, expect, test } from "vitest"
import { falseHitsOnBoard, shootTargets } from "../../benchmarks/gallery"
import { ROOMS } from "../../benchmarks/gallery-scenes"
import { aimStick, awaitGallery } from "../../benchmarks/gallery-workloads"
import { beginGame, openScreen, startRig } from "../../benchmarks/rig"
import { RGB565 } from "../../link/mirror"
import { Colour } from "../../shared/engine/screen"
import { At } from "../../shared/engine/state"
import { Booth, COUNTER_Y, Notice, READOUT_X, READOUT_Y, TARGET_Y } from "../../shared/games/target/layout"
import { Screen } from "../../shared/shell/screens"
import { percentile } from "../../simulator/frame-meter"
import { TYPICAL_LDR } from "../../simulator/parts/ldr"
import { TIMEOUT, pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"

const angles = ({ gallery }) => gallery.targets.map((target) => Math.round(target.angle()) + 0)
const score = ({ mirror }) => mirror.state.getAt(At.Score, "u16")
const range = (count) => [...Array(count).keys()]
const scoreOnLcd = ({ lcd }) =>
  range(48 * 14)
    .map((at) => lcd.pixel(READOUT_X + (at % 48), READOUT_Y + Math.floor(at / 48)))
    .join()
const bullOnLcd = ({ lcd }, target) => lcd.pixel(32 + 56 * target, TARGET_Y + 45) === RGB565[Colour.Red]

async function inGame(start, options?) {
  const rig = await startRig(start, options)
  awaitGallery(rig, true)
  beginGame(rig, "target")
  return {
    ...rig,
    next: () => (
      rig.board.until(() => rig.mirror.state[At.Standing]),
      Math.log2(rig.mirror.state[At.Standing])
    ),
  }
}

function expectCaught(latencies, shots) {
  expect(latencies.length / shots).toBeGreaterThanOrEqual(0.99)
  expect(percentile(latencies, 0.95)).toBeLessThanOrEqual(50)
}

describeOnCores("the gallery", (start) => {
  test(
    "a target rises to 90°; the laser drops it, blinks green and scores on the LCD; another rises",
    async () => {
      const { board, next } = await inGame(start)
      const first = next()
      expect(angles(board)).toEqual(range(3).map((target) => (target === first ? 90 : 0)))
      expect(range(3).filter((target) => bullOnLcd(board, target))).toEqual([first])

      const before = scoreOnLcd(board)
      board.gallery.flash({ target: (first + 1) % 3, at: "lying" }, 30)
      board.run(300)
      expect([scoreOnLcd(board) === before, board.lamps.green]).toEqual([true, false])

      board.gallery.flash({ target: first }, 30)
      for (const lit of [true, false, true]) board.until(() => board.lamps.green === lit, 200)
      expect([angles(board), bullOnLcd(board, first), scoreOnLcd(board) === before]).toEqual([
        [0, 0, 0],
        false,
        false,
      ])
      expect(next()).not.toBe(first)
    },
    TIMEOUT,
  )

  test(
    "faint flashes are caught, and the servo is commanded within 50 ms",
    async () => {
      const shots = pick(6, 100)
      expectCaught(shootTargets(await startRig(start), shots), shots)
    },
    TIMEOUT,
  )

  test(
    "servos start one at a time, and get no pulses when idle",
    async () => {
      const board = await start()
      const starts = []
      board.gallery.onCommand(({ degrees, micros }) => degrees !== undefined && starts.push(micros / 1000))
      board.untilMenu()
      board.run(1000)
      expect(starts).toHaveLength(3)
      expect(Math.min(starts[1] - starts[0], starts[2] - starts[1])).toBeGreaterThan(90)
      expect(board.gallery.targets.map(({ servo }) => servo.goal)).toEqual([undefined, undefined, undefined])
    },
    TIMEOUT,
  )

  test(
    "with no gallery the stick and A score, and no servo moves",
    async () => {
      const rig = await startRig(start)
      awaitGallery(rig, false)
      beginGame(rig, "target")
      rig.board.run(500)
      let commands = 0
      rig.board.gallery.onCommand(() => commands++)
      for (let frames = 0; score(rig) < 3 && frames < 600; frames++) aimStick(rig)
      expect(score(rig)).toBeGreaterThanOrEqual(3)
      expect(commands).toBe(0)
    },
    TIMEOUT,
  )
})

describe.each(["esp32", "esp32-s3", "pico-infrared"])("the %s build", (board) => {
  test(
    "catches faint flashes on each of its targets",
    async () => {
      const rig = await startRig(startBoard, { board })
      const used = new Set()
      rig.board.gallery.onCommand(({ target, degrees }) => degrees > 45 && used.add(target))
      // With no buttons of its own, the classic ESP32 is played from the dashboard.
      if (!rig.board.wiring.buttons)
        rig.board.tap = () =>
          [16, 0].forEach((held) => (rig.mirror.link.setButtons(held), rig.board.run(100)))
      const shots = pick(7, 200)
      expectCaught(shootTargets(rig, shots), shots)
      expect(used.size).toBe(rig.board.gallery.targets.length)
    },
    TIMEOUT,
  )

  test(
    "never takes floating pins for a gallery",
    async () => {
      const rig = await startRig(startBoard, { board })
      awaitGallery(rig, false)
      openScreen(rig, Screen.SelfTest)
      let found = 0
      rig.mirror.link.on("frame", (state) => (found |= state[At.Gallery]))
      rig.board.run(pick(3000, 600_000))
      expect(found).toBe(0)
    },
    TIMEOUT,
  )
})

test.each([
  ["pico", "unplugged"],
  ["pico", "stuck-low"],
  ["pico", "stuck-high"],
  ["esp32-s3", "unplugged"],
  ["esp32-s3", "stuck-low"],
])(
  "on the %s, a standing target whose LDR is %s scores nothing, and the others play on",
  async (board, fault) => {
    const game = await inGame(startBoard, { board })
    const broken = game.next()
    game.board.gallery.targets[broken].wire(fault)
    game.board.run(1500)
    const target = game.next()
    expect([score(game), game.mirror.state[At.Gallery], angles(game.board)[broken]]).toEqual([
      0,
      7 & ~(1 << broken),
      0,
    ])
    game.board.gallery.flash({ target }, 30)
    game.board.run(200)
    expect(score(game)).toBe(1)
  },
)

test("an LDR's wire that comes loose for a moment does not score", async () => {
  const game = await inGame(startBoard)
  const target = game.board.gallery.targets[game.next()]
  for (const fault of ["stuck-low", "unplugged"]) {
    target.wire(fault)
    game.board.run(100)
    target.wire("connected")
    game.board.run(500)
  }
  expect(score(game)).toBe(0)
})

test.each(["pico", "esp32-s3"])(
  "on the %s, the screen says when the light saturates the LDRs, and a laser does not",
  async (board) => {
    const game = await inGame(startBoard, { board })
    const { gallery, lcd, run } = game.board
    const noticeShows = () => range(176).some((x) => lcd.pixel(x, COUNTER_Y + 6) === RGB565[Colour.Yellow])
    let notices = 0
    game.mirror.link.on("frame", (state) => state[Booth.Notice] === Notice.TooBright && notices++)
    gallery.aim({ target: game.next() })
    run(1500)
    gallery.aim(undefined)
    expect([score(game), notices]).toEqual([1, 0])
    gallery.set({ daylightLux: 20_000 })
    game.board.until(noticeShows, 2000)
    gallery.set({ daylightLux: 20 })
    game.board.until(() => !noticeShows(), 2000)
    expect(score(game)).toBe(1)
  },
)

test("trim and direction put a badly mounted target right, and are saved only once it is still", async () => {
  const rig = await startRig(startBoard)
  const { board } = rig
  const { servo } = board.gallery.targets[0]
  Object.assign(servo, { reversed: true, hornError: 3 })
  openScreen(rig, Screen.Settings)
  // The last row leads to the parts, whose last three rows are the servos.
  for (const button of ["up", "a", "up", "up", "up"]) board.tap(button)
  const stored = () => Buffer.from(board.core.flashStore())
  const before = stored()
  for (const button of ["a", "left", "left", "left"]) board.tap(button)
  while (servo.goal !== undefined) {
    expect(stored().equals(before)).toBe(true)
    board.run(20)
  }
  board.run(300)
  expect([angles(board)[0], stored().equals(before)]).toEqual([90, false])
  board.tap("b")
  board.run(400)
  expect(angles(board)[0]).toBe(0)
})

test.each(pick(["living room"], Object.keys(ROOMS)))(
  "%s: faint flashes score, and nothing else does",
  async (room) => {
    const rig = await startRig(startBoard)
    rig.board.gallery.set(ROOMS[room])
    const shots = pick(3, 300)
    expectCaught(shootTargets(rig, shots), shots)
    expect(falseHitsOnBoard(rig, pick(0.3, 60))).toBe(0)
  },
  TIMEOUT,
)

test(
  "an ESP32 plays in daylight with 2.2 kΩ under each LDR",
  async () => {
    const rig = await startRig(startBoard, { board: "esp32-s3" })
    rig.board.gallery.set(ROOMS.daylight)
    for (const target of rig.board.gallery.targets)
      target.fitLdr({ ...TYPICAL_LDR, atTenLux: 0.22 * TYPICAL_LDR.atTenLux })
    const shots = pick(3, 100)
    expectCaught(shootTargets(rig, shots), shots)
  },
  TIMEOUT,
)
