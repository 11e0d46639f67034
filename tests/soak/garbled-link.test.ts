import { expect, test } from "vitest"
import { wrapFrame } from "../../link/framing"
import { FrameFlag, decodeFrame, encodeFrame } from "../../link/jacdac"
import { mirrorState } from "../../link/mirror"
import { At, Button } from "../../shared/engine/state"
import { Message, SERVICE_INDEX } from "../../shared/protocol/messages"
import { Screen } from "../../shared/shell/screens"
import { attachLink } from "../../simulator/attach-link"
import { seededRandom } from "../../simulator/random"
import { playTrial, startTrial } from "../console/player"
import { tamperedCable } from "../link/cable"
import { mirrored } from "../../simulator/mirrored"
import { TIMEOUT, pick } from "./length"

const MESSAGES = pick(5000, 100_000)

/** Makes messages from real ones: repeated, out of order, cut short, or with random contents and a true checksum. */
function garbler(real, seed) {
  const random = seededRandom(seed)
  const below = (limit) => Math.floor(random() * limit)
  const noise = (length) => Uint8Array.from({ length }, () => below(256))
  return () => {
    const frame = real[below(real.length)]
    const [packet] = decodeFrame(frame)
    const reworded = (changes) => wrapFrame(encodeFrame({ ...packet, ...changes }))
    return [
      () => wrapFrame(frame),
      () => wrapFrame(frame).slice(0, below(frame.length)),
      () => noise(below(64)),
      () => reworded({ data: packet.data.slice(0, below(packet.data.length)) }),
      () => reworded({ data: noise(packet.data.length) }),
      () => reworded({ data: noise(below(237)), command: Message.Hello + below(8) }),
    ][below(6)]()
  }
}

async function recordSession() {
  const player = await startTrial()
  const { board } = player
  playTrial(player, 2)
  player.watch.link.close()
  const [commands, reports] = [[], []]
  const keep = (frames, flags) => (frame) => {
    const [packet] = decodeFrame(frame)
    if ((packet.serviceIndex === SERVICE_INDEX || !flags) && (packet.flags & 5) === flags) frames.push(frame)
    return [frame]
  }
  const cable = tamperedCable(board.core.usb, {
    toBoard: keep(commands, FrameFlag.Command),
    toLaptop: keep(reports, FrameFlag.Report),
  })
  const { link } = mirrored(board, cable)
  link.open(Screen.Settings)
  for (const held of [Button.A, 0, Button.Down, 0, Button.A, 0, Button.Press, 0]) {
    link.setButtons(held)
    board.run(200)
  }
  board.run(2000)
  link.close()
  return { board, commands, reports }
}

test("garbled messages neither crash the board nor change a save", { timeout: TIMEOUT }, async () => {
  const { board, commands } = await recordSession()
  const saved = Buffer.from(board.core.flashStore())
  const garble = garbler(commands, 1)
  for (let sent = 0; sent < MESSAGES; sent++) {
    board.core.usb.write(garble())
    if (sent % 4 === 0) board.run(4)
  }
  board.run(2000)
  expect(board.logs.filter((line) => line.startsWith("!"))).toEqual([])
  expect(saved.equals(board.core.flashStore())).toBe(true)
  const watch = mirrored(board)
  watch.link.open(Screen.SelfTest)
  board.until(() => watch.screen() === Screen.SelfTest)
})

test(
  "garbled messages do not crash the laptop's end, which then recovers",
  { timeout: TIMEOUT },
  async () => {
    const { board, reports } = await recordSession()
    let inject
    const { usb } = board.core
    const link = attachLink(board.core, {
      write: (bytes) => usb.write(bytes),
      onData: (listener) => usb.onData((inject = listener)),
    })
    const pixels = new Uint16Array(240 * 135)
    let latest
    let count = 0
    link.on("frame", (frame) => (latest = frame) && count++ % 10 === 0 && mirrorState(frame, pixels))
    const garble = garbler(reports, 2)
    // A garbled status looks like a restart, after which frames are ignored until these come again.
    const greeting = [Message.Status, Message.Rare].map((message) =>
      wrapFrame(reports.findLast((frame) => decodeFrame(frame)[0].command === message)),
    )
    for (let sent = 0; sent < MESSAGES; sent++) {
      if (sent % 10 === 0) greeting.forEach(inject)
      inject(garble())
    }
    expect(count).toBeGreaterThan(MESSAGES / 100)

    board.run(5000)
    link.open(Screen.ConfirmReset)
    board.until(() => latest[At.Screen] === Screen.Menu)
    expect(link.hello).toMatchObject({ compatible: true, board: "pico" })
  },
)
