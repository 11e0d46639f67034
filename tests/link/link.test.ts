import { expect, test } from "vitest"
import { decodeFrame, encodeFrame } from "../../link/jacdac"
import { mirrorState } from "../../link/mirror"
import { games } from "../../shared/engine/game"
import { At, Button } from "../../shared/engine/state"
import { Message, SERVICE_INDEX } from "../../shared/protocol/messages"
import { Screen } from "../../shared/shell/screens"
import { attachLink } from "../../simulator/attach-link"
import { seededRandom } from "../../simulator/random"
import { startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"
import { mirrored } from "../../simulator/mirrored"
import { tamperedCable } from "./cable"

const hash = (pixels) => Buffer.from(pixels.buffer).toString("latin1")

function click(board, link, button) {
  link.setButtons(button)
  board.run(2)
  link.setButtons(0)
  board.run(2)
}

describeOnCores("the mirror", (start) => {
  test.each([...games.keys()])(
    "equals the LCD pixel for pixel, 60 times a second, in game %i",
    async (game) => {
      const board = await start()
      board.untilMenu()
      const pictures = new Set()
      const { cs } = board.wiring.lcd
      board.core.onLevel(cs, (high) => high && pictures.add(hash(board.lcd.pixels)))
      const watch = mirrored(board)
      const frames = []
      watch.link.on("frame", (frame) => frames.push(frame))
      watch.link.open(Screen.Instructions, game)
      for (const button of ["a", "a", "a", "right", "down"]) {
        board.run(200)
        board.tap(button)
      }
      const before = frames.length
      board.run(2000)
      expect(watch.screen()).toBe(Screen.Playing)
      expect(frames.length - before).toBeGreaterThanOrEqual(118)

      const mirroredFrames = frames.slice()
      board.run(100)
      const pixels = new Uint16Array(240 * 135)
      const strangers = mirroredFrames.filter(
        (frame) => !mirrorState(frame, pixels) || !pictures.has(hash(pixels)),
      )
      expect(strangers.map((frame) => Screen[frame[At.Screen]])).toEqual([])
    },
  )
})

test("each press counts once though packets are lost, repeated and reordered", async () => {
  const board = await startBoard({ extraGames: ["tests/console/trial"] })
  const random = seededRandom(9)
  const unreliable = () => {
    let late = []
    return (frame) => {
      const fate = random()
      if (fate < 0.2) return []
      if (fate < 0.4) return (late.push(frame), [])
      const frames = [frame, ...late, ...(fate < 0.6 ? [frame] : [])]
      late = []
      return frames
    }
  }
  board.untilMenu()
  const watch = mirrored(
    board,
    tamperedCable(board.core.usb, { toBoard: unreliable(), toLaptop: unreliable() }),
  )
  watch.link.open(Screen.Instructions, games.length)
  click(board, watch.link, Button.A)
  for (let press = 0; press < 25; press++) click(board, watch.link, Button.Right)
  board.run(15_000)
  expect(watch.state[At.Score]).toBe(25)
})

test("a board with no LCD or buttons is played from the dashboard, and lets go when that leaves", async () => {
  const board = await startBoard({ board: "esp32" })
  board.untilMenu()
  const watch = mirrored(board)
  click(board, watch.link, Button.A)
  click(board, watch.link, Button.A)
  watch.link.setButtons(Button.Up)
  board.until(() => watch.screen() === Screen.Playing && watch.state[At.Held] === Button.Up)
  watch.link.close()
  board.run(4000)
  expect(mirrored(board).state[At.Held]).toBe(0)
})

test("the link says when the board falls silent, and finds it again", async () => {
  const board = await startBoard()
  let plugged = true
  const gate = (frame) => (plugged ? [frame] : [])
  const link = attachLink(board.core, tamperedCable(board.core.usb, { toBoard: gate, toLaptop: gate }))
  const events = []
  link.on("hello", ({ board }) => events.push(board))
  link.on("lost", () => events.push("lost"))
  for (plugged of [true, false, true]) board.run(4000)
  expect(events).toEqual(["pico", "lost", "pico"])
})

test("a firmware of another protocol is named, and is sent no input", async () => {
  const board = await startBoard()
  const sent = []
  const link = attachLink(
    board.core,
    tamperedCable(board.core.usb, {
      toBoard: (frame) => (sent.push(...decodeFrame(frame)), [frame]),
      toLaptop: (frame) =>
        decodeFrame(frame).map((packet) =>
          encodeFrame(
            packet.command === Message.Status ? { ...packet, data: packet.data.with(0, 99) } : packet,
          ),
        ),
    }),
  )
  board.until(() => link.hello)
  click(board, link, Button.A)
  let lost = false
  link.on("lost", () => (lost = true))
  board.run(5000)
  expect(link.hello).toMatchObject({ compatible: false, protocol: 99 })
  expect(lost).toBe(false)
  const commands = sent
    .filter((packet) => packet.serviceIndex === SERVICE_INDEX)
    .map(({ command }) => command)
  expect(new Set(commands)).toEqual(new Set([Message.Hello]))
})
