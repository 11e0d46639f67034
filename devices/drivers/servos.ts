// Swings the targets. A servo gets pulses only while it moves, and no two start together.
import * as ds from "@devicescript/core"
import { At, Setting, TRIM_CENTRE, state } from "../../shared/engine/state"
import { bytes } from "../../shared/runtime"
import { SERVOS, TARGET_COUNT } from "../wiring"

const SET_ENABLED = 0x2001
const SET_ANGLE = 0x2002
/** Lying and standing are this far either side of the servo's centre, which leaves room to trim. */
const HALF_SWING = 45
/** A servo draws most as it starts. */
const STAGGER_MILLIS = 100
/** An SG90 takes up to 180 ms, and then the target wobbles and its LDR catches up. */
const SETTLE_MILLIS = 300
const REST_MILLIS = 450

interface Drive {
  role: ds.Servo
  /** The shaft angle that it was last sent to, and the one in its register. */
  goal: number
  loaded: number
  startedAt: number
}

/** A bit for each target: it is up or on its way there; it has not settled; its servo is getting pulses. */
export const servos = { up: 0, swinging: 0, powered: 0 }

const drives = SERVOS.map((role) => ({ role: role }) as Drive)
const angleBytes = bytes(4)
let nextStartAt = 0
/** One fiber sends at a time, so that commands cannot overtake each other while the runtime makes them wait. */
let sending = false

function shaftAngle(index: number, up: number): number {
  const turn = (up ? HALF_SWING : -HALF_SWING) + state[Setting.Trim + index] - TRIM_CENTRE
  // The runtime's pulses shorten as its angle grows.
  return state[Setting.Flipped + index] ? turn : -turn
}

async function load(drive: Drive, angle: number): Promise<void> {
  if (drive.loaded === angle) return
  drive.loaded = angle
  angleBytes.setAt(0, "i32", angle << 16)
  await drive.role.sendCommand(SET_ANGLE, angleBytes)
}

async function swing(drive: Drive): Promise<void> {
  await load(drive, drive.goal)
  await drive.role.sendCommand(SET_ENABLED, hex`01`)
  drive.startedAt = ds.millis()
  nextStartAt = drive.startedAt + STAGGER_MILLIS
  sending = false
}

/** Loading the next angle while the pulses are off leaves a hit only one packet to send. */
async function rest(drive: Drive, nextAngle: number): Promise<void> {
  await drive.role.sendCommand(SET_ENABLED, hex`00`)
  await load(drive, nextAngle)
  sending = false
}

/** Follows `At.Raised` and the settings. Returns whether it needs calling again on the next frame. */
export function driveServos(): boolean {
  if (sending) return true
  const now = ds.millis()
  const raised = state[Setting.UseGallery] ? state[At.Raised] : 0
  let next = -1
  let resting = -1
  for (let index = 0; index < TARGET_COUNT; index++) {
    const drive = drives[index]
    const bit = 1 << index
    if (drive.goal !== shaftAngle(index, raised & bit)) {
      // A target that is to fall goes first: the player is waiting for it.
      if (next < 0 || servos.up & bit) next = index
    } else if (servos.powered & bit) {
      if (now - drive.startedAt >= SETTLE_MILLIS) servos.swinging &= ~bit
      if (now - drive.startedAt >= REST_MILLIS) resting = index
    }
  }
  if (next >= 0 && now >= nextStartAt) {
    const drive = drives[next]
    const bit = 1 << next
    drive.goal = shaftAngle(next, raised & bit)
    servos.up = (servos.up & ~bit) | (raised & bit)
    servos.swinging |= bit
    servos.powered |= bit
    sending = true
    swing.start(drive)
  } else if (resting >= 0) {
    servos.powered &= ~(1 << resting)
    sending = true
    rest.start(drives[resting], shaftAngle(resting, ~raised & (1 << resting)))
  }
  return sending || next >= 0 || servos.powered !== 0
}
