// Decides when to read which distance sensor, and whether it is there and working.
import { At, Setting, Steering, state } from "../../shared/engine/state"
import { DEPTH_REACH_MM, depth, depthCardMm, trackDepth } from "../../shared/sensing/depth-tracker"
import { cardMm, eager, forgetCard, lane, trackCard, unseenMs } from "../../shared/sensing/lane-tracker"
import { Screen } from "../../shared/shell/screens"
import {
  HAS_INFRARED,
  HAS_SECOND_SONAR,
  HAS_SONAR,
  SECOND_SONAR_ECHO,
  SECOND_SONAR_TRIGGER,
  SONAR_ECHO,
  SONAR_TRIGGER,
} from "../wiring"
import { readInfrared } from "./infrared"
import { Reading } from "./reading"
import { connectSonar, ping, timeSonarLoop } from "./sonar"

/** Every other frame, by when the room's echoes of the last ping have died away. */
const PING_MS = HAS_INFRARED ? 12 : 28
/** Every frame, for the few in which the card is on the move. */
const EAGER_PING_MS = 12
const DEPTH_PING_MS = 90
/** The second sensor takes the frames that steering leaves, but waits no longer than this for one. */
const LATEST_DEPTH_PING_MS = 250
const SEARCH_MS = 250
/** The sonars may share a trigger, so looking for a second one disturbs the first. */
const DEPTH_SEARCH_MS = 1000
const BEYOND_FAR_LINE_MM = 220
const CALIBRATION_REACH_MM = 600
const LOST_MS = 1000
/** Longer than any sonar waits for an echo. */
const LATCHED_FRAMES = 24
/** Answers in a row that show a sensor to be attached, and silences that show it gone. */
const ANSWERS_TO_ATTACH = 3
const SILENCES_TO_DETACH = 10

let status = Steering.Absent
let answers = 0
let silences = SILENCES_TO_DETACH
let readAt = 0
let framesHigh = 0
let depthReadAt = 0
let depthWaitMs = DEPTH_PING_MS

export async function startSteering(): Promise<void> {
  if (HAS_SECOND_SONAR) connectSonar(SECOND_SONAR_TRIGGER, SECOND_SONAR_ECHO)
  if (HAS_SONAR) {
    connectSonar(SONAR_TRIGGER, SONAR_ECHO)
    await timeSonarLoop(SONAR_TRIGGER, SONAR_ECHO)
  } else if (HAS_SECOND_SONAR) await timeSonarLoop(SECOND_SONAR_TRIGGER, SECOND_SONAR_ECHO)
}

function readCard(now: number): void {
  const reachMm =
    state[At.Screen] === Screen.Calibration
      ? CALIBRATION_REACH_MM
      : (state[Setting.FarLine] << 1) + BEYOND_FAR_LINE_MM
  let mm: number = Reading.Silent
  if (state[Setting.UseSensor]) {
    if (HAS_INFRARED) mm = readInfrared(reachMm)
    else if (HAS_SONAR) mm = ping(SONAR_TRIGGER, SONAR_ECHO, reachMm)
  }
  if (mm === Reading.High) {
    if (++framesHigh > LATCHED_FRAMES) status = Steering.Latched
    return
  }
  const elapsedMs = now - readAt < SEARCH_MS ? now - readAt : SEARCH_MS
  readAt = now
  framesHigh = 0

  if (mm < 0) {
    answers = 0
    if (++silences >= SILENCES_TO_DETACH && status !== Steering.Absent) {
      status = Steering.Absent
      forgetCard()
    }
    state.setAt(At.RawMm, "u16", 0)
    return
  }
  if (++answers >= ANSWERS_TO_ATTACH) silences = 0
  state.setAt(At.RawMm, "u16", mm)
  if (trackCard(mm, elapsedMs, depthCardMm)) console.log(`lane ${lane}`)
  if (silences) return
  if (unseenMs > LOST_MS) status = Steering.Lost
  else if (!unseenMs) status = Steering.Tracking
  state.setAt(At.FilteredMm, "u16", cardMm)
}

function readDepth(now: number): void {
  const mm = state[Setting.UseSecondSensor]
    ? ping(SECOND_SONAR_TRIGGER, SECOND_SONAR_ECHO, DEPTH_REACH_MM)
    : Reading.Silent
  trackDepth(mm, now - depthReadAt, cardMm)
  depthReadAt = now
  depthWaitMs = mm === Reading.Silent ? DEPTH_SEARCH_MS : DEPTH_PING_MS
}

/** Call at the start of every frame. It makes one ping at most, and writes the steering fields of `state`. */
export function readSteering(now: number): void {
  const waitMs = silences >= SILENCES_TO_DETACH && !answers ? SEARCH_MS : eager ? EAGER_PING_MS : PING_MS
  const due = now - readAt >= waitMs
  if (HAS_SECOND_SONAR && now - depthReadAt >= depthWaitMs + (due ? LATEST_DEPTH_PING_MS : 0)) readDepth(now)
  else if (due) readCard(now)
  state[At.Lane] = lane
  state[At.Steering] = status
  if (HAS_SECOND_SONAR) state[At.Depth] = depth
}
