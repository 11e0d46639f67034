// The board's end of the dashboard link. Nothing here makes the frame loop wait.
import * as ds from "@devicescript/core"
import { At, Pointer, state } from "../shared/engine/state"
import {
  Action,
  FRAMES_AT,
  InputAt,
  LINK_TIMEOUT_MILLIS,
  Message,
  PROTOCOL_VERSION,
  RARE_AT,
  SERVICE_INDEX,
  SIDESHOW_SERVICE,
  StatusAt,
} from "../shared/protocol/messages"
import { bytes } from "../shared/runtime"
import { openScreen } from "../shared/shell/console"
import { Screen } from "../shared/shell/screens"
import { Native } from "./native"
import { takePacketTurn } from "./packet-budget"
import { BOARD_NAME, FIRMWARE_VERSION } from "./wiring"

/** However often it is asked for, so that a flood of requests cannot crowd out the music. */
const STATUS_GAP_MILLIS = 100
const MORE_THAN_IS_FREE = 0xe000
const STEADY_RESTART_COUNT = 15

/** The dashboard's `Button` bits: those that are down, and those pressed since `mirrorFrame` last ran. */
export let remoteHeld = 0
export let remoteTapped = 0

// Each report is built once and then filled in place.
const announcement = ds.Control.spec.lookup("announce").response.encode([0, 0, 0, SIDESHOW_SERVICE])
const status = ds.Sideshow.spec.lookup("status").encode(bytes(StatusAt.End))
const frames = ds.Sideshow.spec.lookup("frames").encode(bytes(FRAMES_AT + 2 * At.Settings))
const rare = ds.Sideshow.spec.lookup("rare").encode(bytes(RARE_AT + At.End - At.Settings))
const statusBytes = status.payload
const frameBytes = frames.payload
const firstOfPair = bytes(At.Settings)

let connected = false
let heardAt = 0
let framesWaiting = 0
let rareWaiting = false
let framesMirrored = 0
let mirroredRevision = -1
let announcedAt = -1000
let statusWanted = true
let statusSentAt = 0

function takeAction(action: Action, first: number, second: number): void {
  if (action === Action.Press) {
    remoteTapped |= first & 0x7f
    remoteHeld |= first & 0x7f
  } else if (action === Action.Click) point(Pointer.Clicked, first, second)
  else if (action === Action.Open) openScreen(first, second)
  // The runtime reports on its heap only when that runs out.
  else if (action === Action.MeasureHeap && state[At.Screen] === Screen.Menu) bytes(MORE_THAN_IS_FREE)
}

function point(pointer: Pointer, x: number, y: number): void {
  if (state[At.Pointer] === Pointer.Clicked) return
  state[At.Pointer] = pointer
  state[At.PointerX] = x
  state[At.PointerY] = y
}

function receiveInput(input: Buffer): void {
  if (
    input.length !== InputAt.End ||
    input.getAt(InputAt.Token, "i32") !== statusBytes.getAt(StatusAt.Token, "i32")
  )
    return
  if (input.getAt(InputAt.Serial, "i32") <= statusBytes.getAt(StatusAt.Serial, "i32")) return
  statusBytes.blitAt(StatusAt.Serial, input, InputAt.Serial, 4)
  heardAt = ds.millis()
  connected = true

  if (input[InputAt.ActionNumber] !== statusBytes[StatusAt.ActionNumber]) {
    statusBytes[StatusAt.ActionNumber] = input[InputAt.ActionNumber]
    takeAction(input[InputAt.Action], input[InputAt.First], input[InputAt.Second])
  }
  // Only a numbered action puts a button down, so a press cannot count twice.
  remoteHeld &= input[InputAt.Held]
  const x = input[InputAt.PointerX]
  const y = input[InputAt.PointerY]
  if (x !== state[At.PointerX] || y !== state[At.PointerY]) point(Pointer.Moved, x, y)
}

async function transmit(serviceIndex: number, packet: ds.Packet): Promise<void> {
  await (ds as Native)._serverSend(serviceIndex, packet)
}

/** Sends from a fiber of its own, if the budget has room. */
function send(packet: ds.Packet, now: number): boolean {
  if (!takePacketTurn(now)) return false
  transmit.start(packet === announcement ? 0 : SERVICE_INDEX, packet)
  return true
}

/** Call after a frame's ticks, and before anything is awaited: a packet's handler may change `state`. */
export function mirrorFrame(): void {
  remoteTapped = 0
  if (!connected) return
  framesMirrored++
  if (++framesWaiting === 1) {
    firstOfPair.blitAt(0, state, 0, At.Settings)
    return
  }
  frameBytes[0] = statusBytes[StatusAt.ActionNumber]
  frameBytes.blitAt(FRAMES_AT, firstOfPair, 0, At.Settings)
  frameBytes.blitAt(FRAMES_AT + At.Settings, state, 0, At.Settings)
  if (mirroredRevision === state[At.Revision]) return
  mirroredRevision = rare.payload[0] = state[At.Revision]
  rare.payload.blitAt(RARE_AT, state, At.Settings, At.End - At.Settings)
  rareWaiting = true
}

function everySecond(now: number): void {
  statusBytes[StatusAt.FramesPerSecond] = ((framesMirrored * 1000) / (now - announcedAt) + 0.5) | 0
  framesMirrored = 0
  announcedAt = now
  if (announcement.payload[0] < STEADY_RESTART_COUNT) announcement.payload[0]++
  if (now - heardAt > LINK_TIMEOUT_MILLIS) {
    connected = false
    remoteHeld = 0
  }
  if (connected) statusWanted = true
}

/** Call once a frame. Two frames go in a packet, and a pair that the budget has no room for is dropped. */
export function serviceLink(now: number): void {
  if (framesWaiting === 2) {
    framesWaiting = 0
    if (rareWaiting) rareWaiting = !send(rare, now)
    if (!rareWaiting) send(frames, now)
  }
  if (now - announcedAt >= 1000) {
    if (send(announcement, now)) everySecond(now)
  } else if (statusWanted && now - statusSentAt >= STATUS_GAP_MILLIS && send(status, now)) {
    statusWanted = false
    statusSentAt = now
  }
}

export function startLink(token: number): void {
  statusBytes[StatusAt.Protocol] = PROTOCOL_VERSION
  statusBytes.setAt(StatusAt.Token, "i32", token)
  statusBytes.blitAt(StatusAt.Name, Buffer.from(`${FIRMWARE_VERSION} ${BOARD_NAME}`), 0, StatusAt.End)
  ;(ds as Native)._onServerPacket = (packet) => {
    if (packet.serviceIndex !== SERVICE_INDEX) return
    if (packet.serviceCommand === Message.Input) receiveInput(packet.payload)
    else if (packet.serviceCommand === Message.Hello) {
      statusWanted = true
      mirroredRevision = -1
    }
  }
}
