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
/** An SG90 takes up to 180 ms, and then the target wobbles. */
const SETTLE_MILLIS = 230
const REST_MILLIS = 450

interface Drive {
  role: ds.Servo
  /** The shaft angle that it was last sent to, and the one in its register. */
  goal: number
  loaded: number
  /** When its pulses are to stop; 0 once they have. */
  restAt: number
}

export const servos = {
  /** A bit for each target that is up or on its way there. */
  up: 0,
  swinging: false,
  /** When `driveServos` next has something to do; 0 with every servo at rest. */
  dueAt: 0,
}

const drives = SERVOS.map((role) => ({ role: role }) as Drive)
const angleBytes = bytes(4)
let startedAt = -SETTLE_MILLIS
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
  startedAt = ds.millis()
  drive.restAt = startedAt + REST_MILLIS
  sending = false
}

/** Loading the next angle while the pulses are off leaves a hit only one packet to send. */
async function rest(drive: Drive, nextAngle: number): Promise<void> {
  await drive.role.sendCommand(SET_ENABLED, hex`00`)
  await load(drive, nextAngle)
  sending = false
}

/** Follows `At.Raised` and the settings. Call it when either changes, and at `servos.dueAt`. */
export function driveServos(): void {
  const now = ds.millis()
  servos.dueAt = now
  if (sending) return
  const raised = state[Setting.UseGallery] ? state[At.Raised] : 0
  let next = -1
  let resting = -1
  for (let index = 0; index < TARGET_COUNT; index++) {
    const drive = drives[index]
    if (drive.goal !== shaftAngle(index, (raised >> index) & 1)) {
      // A target that is to fall goes first: the player is waiting for it.
      if (next < 0 || (servos.up >> index) & 1) next = index
    } else if (drive.restAt && (resting < 0 || drive.restAt < drives[resting].restAt)) resting = index
  }
  servos.swinging = now < startedAt + SETTLE_MILLIS

  if (next >= 0) {
    if (now < startedAt + STAGGER_MILLIS) return
    const bit = 1 << next
    drives[next].goal = shaftAngle(next, raised & bit)
    servos.up = (servos.up & ~bit) | (raised & bit)
    servos.swinging = sending = true
    swing.start(drives[next])
  } else if (resting < 0) servos.dueAt = 0
  else if (now < drives[resting].restAt)
    servos.dueAt = Math.min(
      drives[resting].restAt,
      startedAt + (servos.swinging ? SETTLE_MILLIS : REST_MILLIS),
    )
  else {
    drives[resting].restAt = 0
    sending = true
    rest.start(drives[resting], shaftAngle(resting, ~raised & (1 << resting)))
  }
}
