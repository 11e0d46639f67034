import { describe, expect, test } from "vitest"
import { DRIVE_WORKLOAD, cardInHand } from "../../benchmarks/drive"
import { timeWorkload } from "../../benchmarks/frames"
import { mirrorState } from "../../link/mirror"
import { NOTE_BYTES } from "../../shared/engine/audio"
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import { Button } from "../../shared/engine/state"
import {
  BACK_Y,
  BEACH_WIDTH,
  BEACH_X,
  BEST_Y,
  FRONT_Y,
  PLAYER_LENGTH,
  SCORE_Y,
  VERGE_WIDTH,
  VERGE_X,
} from "../../shared/games/drive/layout"
import { CRASH, MUSIC } from "../../shared/games/drive/sounds.data"
import { GAME_OVER_SOUND, HIGH_SCORE_SOUND } from "../../shared/shell/sounds.data"
import { LANE_MM, noiseLevel } from "../../simulator/parts/road"
import { TIMEOUT, pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"
import { mirrored } from "../../simulator/mirrored"
import { columns, seePlayer, seeReadout, seeTraffic, seesCentred } from "./eyes"

const COUNTDOWN_MILLIS = 1900

/** A board with no LCD or buttons gets the dashboard's picture and keys in their place. */
function throughDashboard(board) {
  const mirror = mirrored(board)
  const pixels = new Uint16Array(WIDTH * HEIGHT)
  let drawn = 0
  const pixel = (x, y) => {
    if (drawn !== mirror.frames) mirrorState(mirror.state, pixels)
    drawn = mirror.frames
    return pixels[y * WIDTH + x]
  }
  const hold = (name, down) =>
    mirror.link.setButtons(down ? Button[name[0].toUpperCase() + name.slice(1)] : 0)
  const tap = (name, millis = 50) => {
    hold(name, true)
    board.run(millis)
    hold(name, false)
    board.run(200)
  }
  return { ...board, lcd: { pixel }, tap }
}

async function atMenu(start, options = {}, plugIn = (board) => board.road.steering.hold(LANE_MM[1])) {
  const board = await start(options)
  plugIn(board)
  board.untilMenu()
  return board.wiring.lcd ? board : throughDashboard(board)
}

async function inGame(...setUp) {
  const board = await atMenu(...setUp)
  board.tap("a")
  board.tap("a")
  return board
}

function expectLamp({ lamps, wiring }, colour) {
  if (wiring.lamps) expect(Object.keys(lamps).filter((lamp) => lamps[lamp])).toEqual([colour])
}

/** Runs for a moment, and then until the LCD is not in the middle of a frame. */
function glance(board) {
  board.run(30)
  while (board.wiring.lcd && !board.core.level(board.wiring.lcd.cs)) board.run(0.25)
  return board.lcd
}

const semitone = (hertz) => Math.round(12 * Math.log2(hertz / 440))

function notesOf(tune) {
  const periods = Array.from({ length: tune.length / NOTE_BYTES }, (_, note) =>
    tune.getAt(note * NOTE_BYTES, "u16"),
  )
  return periods.filter(Boolean).map((period) => semitone(1e6 / period))
}

/** The notes that the buzzer's PWM plays from now on. */
function listen({ buzzer }) {
  const notes = []
  buzzer.onTone(({ hertz }) => hertz && notes.push(semitone(hertz)))
  return notes
}

const expectTune = (notes, tune) => expect(`,${notes},`).toContain(`,${tune},`)

/** Dodges until enough cars have gone by, then heads into the next. Returns the cars that it saw go by. */
function driveAndCrash(board, cars) {
  const slideTo = cardInHand(board)
  const passed = []
  let lane = 1
  let ahead = []
  while (!board.lamps.red) {
    const lcd = glance(board)
    if (!seePlayer(lcd)) break
    const before = ahead
    ahead = seeTraffic(lcd).filter(({ top }) => top < BACK_Y + PLAYER_LENGTH)
    passed.push(...before.filter((old) => !ahead.some((car) => car.lane === old.lane && car.top >= old.top)))
    const nearest = Math.max(...ahead.map(({ top }) => top))
    const wave = ahead.filter(({ top }) => nearest - top < 30).map((car) => car.lane)
    if (passed.length < cars) lane = [lane, 1, 0, 2].find((choice) => !wave.includes(choice))
    else if (nearest < 20 && wave.length) lane = wave[0]
    slideTo(lane)
    if (board.core.now() > 120e6) throw new Error("The game never ended.")
  }
  return passed
}

function wholeGame(start) {
  test(
    "a card plays a whole game, judged by pixels, lamps and the buzzer, and its score is kept",
    async () => {
      const board = await atMenu(start)
      board.road.noise = noiseLevel(1)
      expectLamp(board, "yellow")
      board.tap("a")
      expect(seesCentred(board.lcd, "CALIFORNIA DRIVE", 120, 10)).toBe(true)
      expectLamp(board, "yellow")
      const notes = listen(board)
      board.tap("a")
      expect(seePlayer(glance(board))).toEqual({ lane: 1, top: BACK_Y })
      expect([seeReadout(board.lcd, SCORE_Y), seeReadout(board.lcd, BEST_Y)]).toEqual([0, 0])
      expectLamp(board, "yellow")
      board.run(COUNTDOWN_MILLIS - 200)
      expectLamp(board, "green")

      const passed = driveAndCrash(board, 6)
      const score = passed.length
      board.run(200)
      expect(score).toBeGreaterThanOrEqual(6)
      expect(new Set(passed.map(({ kind }) => kind)).size).toBeGreaterThan(2)
      expect(seeReadout(board.lcd, SCORE_Y)).toBe(score)
      expectLamp(board, "red")

      board.run(2800)
      expect(seesCentred(board.lcd, "NEW HIGH SCORE!", 120, 10)).toBe(true)
      for (const top of [50, 93]) expect(seesCentred(board.lcd, `${score}`, 56, top)).toBe(true)
      expectLamp(board, "red")
      for (const tune of [notesOf(MUSIC).slice(12, 30), notesOf(CRASH), notesOf(HIGH_SCORE_SOUND)])
        expectTune(notes, tune)

      const again = await inGame(start, { flashStore: board.core.flashStore() })
      expect(seeReadout(again.lcd, BEST_Y)).toBe(score)
      const laterNotes = listen(again)
      // The first car always comes down the middle.
      again.until(() => seesCentred(glance(again), "GAME OVER", 120, 10), 6000)
      again.run(1600)
      expect(seesCentred(again.lcd, "0", 56, 50)).toBe(true)
      expect(seesCentred(again.lcd, `${score}`, 56, 93)).toBe(true)
      expectTune(laterNotes, notesOf(GAME_OVER_SOUND))
    },
    TIMEOUT,
  )
}

function sonarFaults(start) {
  test.each([
    ["NO CARD SEEN", ({ steering }) => steering.hold(undefined), ({ steering }) => steering.hold(LANE_MM[2])],
    [
      "SENSOR STUCK",
      (road) => {
        road.latching = true
        road.steering.hold(undefined)
      },
      ({ steering }) => {
        steering.hold(LANE_MM[2])
        steering.wire("connected")
      },
    ],
  ])("%s: the lane holds, the game pauses and says why, and then resumes", async (title, fail, mend) => {
    const board = await inGame(start, {}, ({ road }) => road.steering.hold(LANE_MM[2]))
    board.run(COUNTDOWN_MILLIS - 200)
    fail(board.road)
    board.run(250)
    expect(seePlayer(glance(board)).lane).toBe(2)
    expectLamp(board, "green")

    board.until(() => seesCentred(glance(board), title, 88, 38), 1200)
    expectLamp(board, "yellow")
    const frozen = columns(board.lcd, 0, WIDTH)
    board.run(500)
    expect(columns(board.lcd, 0, WIDTH) === frozen).toBe(true)

    mend(board.road)
    board.until(() => !seesCentred(glance(board), title, 88, 38), 600)
    board.until(() => seeReadout(glance(board), SCORE_Y) === 1, 2500)
    expect(seePlayer(board.lcd).lane).toBe(2)
    expectLamp(board, "green")
  })
}

function controls(start, hasSecondSonar = true) {
  test("with no sensor the stick steers, and moves the car forward and back", async () => {
    const board = await inGame(start, {}, () => {})
    const after = (button, millis) => {
      board.tap(button, millis)
      return seePlayer(glance(board))
    }
    expect(["left", "right", "right"].map((button) => after(button).lane)).toEqual([0, 1, 2])
    expect([after("up", 750).top, after("down", 750).top]).toEqual([FRONT_Y, BACK_Y])
  })

  test.runIf(hasSecondSonar)(
    "a second card moves the car forward and back, while the first steers",
    async () => {
      const board = await inGame(start, {}, ({ road }) => {
        road.noise = noiseLevel(1)
        road.steering.hold(LANE_MM[0])
        road.second.hold(215)
      })
      board.until(() => seePlayer(glance(board))?.top === FRONT_Y, 1500)
      board.road.second.hold(120)
      board.run(900)
      expect(Math.abs(seePlayer(glance(board)).top - (FRONT_Y + BACK_Y) / 2)).toBeLessThan(12)
      expect(seePlayer(board.lcd).lane).toBe(0)
    },
  )

  test("B pauses the traffic, and pressing the stick turns the music off and on", async () => {
    const board = await inGame(start, {}, ({ road }) => road.steering.hold(LANE_MM[0]))
    board.run(COUNTDOWN_MILLIS)
    const notes = listen(board)
    const heard = (millis) => {
      notes.length = 0
      board.run(millis)
      return notes.length
    }
    const sides = () => [
      columns(glance(board), BEACH_X, BEACH_WIDTH),
      columns(board.lcd, VERGE_X, VERGE_WIDTH),
    ]
    const [before, [car]] = [sides(), seeTraffic(board.lcd)]
    board.tap("b")
    expect(seesCentred(board.lcd, "PAUSED", 120, 10)).toBe(true)
    expect(heard(800)).toBe(0)
    board.tap("a")
    expect(seeTraffic(glance(board))[0].top - car.top).toBeLessThan(30)
    expectLamp(board, "yellow")
    board.run(600)
    expectLamp(board, "green")
    expect(sides().map((side, index) => side === before[index])).toEqual([false, false])

    expect(heard(700)).toBeGreaterThan(0)
    board.tap("press")
    expect(heard(700)).toBe(0)
    board.tap("press")
    expect(heard(700)).toBeGreaterThan(0)
  })
}

describeOnCores("California Drive", (start) => {
  wholeGame(start)
  sonarFaults(start)
  controls(start)

  test(
    "at top speed, with both sonars, music and the dashboard, it holds 60 frames a second",
    async () => {
      const { perSecond, onTime, idle } = await timeWorkload(start, DRIVE_WORKLOAD, pick(15, 120))
      expect(perSecond).toBeGreaterThan(59.8)
      expect(onTime).toBeGreaterThanOrEqual(0.99)
      expect(idle).toBeGreaterThanOrEqual(0.2)
    },
    TIMEOUT,
  )
})

describe.each(["esp32-s3", "esp32", "esp32-handheld"])("California Drive, on a virtual %s", (name) => {
  const start = (options) => startBoard({ ...options, board: name })
  wholeGame(start)
  sonarFaults(start)
  controls(start, name !== "esp32-handheld")

  test.runIf(name !== "esp32")("it holds 60 frames a second at top speed", async () => {
    const { perSecond, onTime } = await timeWorkload(start, DRIVE_WORKLOAD, pick(5, 120))
    expect(perSecond).toBeGreaterThan(59.8)
    expect(onTime).toBeGreaterThanOrEqual(0.99)
  })
})

describe("California Drive, with an infrared sensor on the virtual board", () => {
  wholeGame((options) => startBoard({ ...options, board: "pico-infrared" }))
})
