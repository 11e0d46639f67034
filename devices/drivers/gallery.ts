// The shooting gallery, as the frame loop sees it. Its LDRs are watched closely only while a target is in use.
import * as ds from "@devicescript/core"
import { At, Setting, state } from "../../shared/engine/state"
import {
  detectHits,
  fitSensors,
  restartSensor,
  roomReadingOf,
  sensors,
  triggerOf,
  warmUp,
} from "../../shared/sensing/hit-detector"
import { gameIgnoresCard } from "../../shared/shell/play"
import { Screen } from "../../shared/shell/screens"
import { IS_ESP32, LDRS, TARGET_COUNT } from "../wiring"
import { ldrIsAttached } from "./light-sensors"
import { driveServos, servos } from "./servos"

/** An ESP32's ADC is at the top of its range by 3.1 V. */
const SUPPLY_READING = IS_ESP32 ? 3.3 / 3.1 : 1
/** Above this, twice the light would be out of range or lost in the noise. */
const BRIGHTEST = IS_ESP32 ? 0.975 : 0.988
/** Below this the LDR has come off its resistor, or the room is pitch dark. */
const DARKEST = 0.01
/** Long enough to remember the room's light from one target to the next. */
const WATCH_FRAMES = 180
/** Each LDR is checked and reported in its turn, this many frames after the one before. */
const TURN_FRAMES = 12

/** False while every target lies at rest, so that other games can skip `moveGallery`. */
export let galleryInUse = false

let watchFrames = 0
let framesToTurn = 1
let turn = 0
let doubted = 0
let raised = 0
let revision = -1

function setBit(at: At, bit: number, on: boolean): void {
  state[at] = on ? state[at] | bit : state[at] & ~bit
}

/** One failed check loses an LDR, and it takes two good ones in a row to find it again. */
function check(index: number): void {
  const bit = 1 << index
  const sensor = sensors[index]
  const passed = ldrIsAttached(index) && state[Setting.UseGallery] !== 0
  const attached = passed && !(doubted & bit)
  doubted = passed ? doubted & ~bit : doubted | bit
  if (!attached && !sensor.attached) return
  const reading = attached ? LDRS[index].value : 0
  sensor.reading = reading
  if (!watchFrames || attached !== sensor.attached) restartSensor(sensor)
  sensor.attached = attached

  setBit(At.Gallery, bit, reading > (state[At.Gallery] & bit ? DARKEST : 1.5 * DARKEST))
  setBit(
    At.Saturated,
    bit,
    roomReadingOf(sensor) > (state[At.Saturated] & bit ? BRIGHTEST - 0.003 : BRIGHTEST),
  )
  state.setAt(At.Light + 2 * index, "u16", reading * 0xffff)
  state.setAt(At.Trigger + 2 * index, "u16", attached ? Math.min(triggerOf(sensor), 1) * 0xffff : 0)
}

function checkAll(): void {
  for (let index = 0; index < TARGET_COUNT; index++) check(index)
}

function watch(): void {
  let hits = detectHits(servos.up, servos.swinging)
  for (let index = 0; hits >> index; index++) {
    if (!((hits >> index) & 1)) continue
    // A wire that has just come out looks like a flash.
    if (ldrIsAttached(index)) console.log(`hit ${index + 1}`)
    else {
      hits &= ~(1 << index)
      doubted |= 1 << index
      check(index)
    }
  }
  state[At.Hits] = hits
  state[At.Standing] = warmUp ? 0 : servos.up
  // Only the self-test and the dashboard's plots need every reading.
  for (let index = 0; index < TARGET_COUNT && state[At.Screen] !== Screen.Playing; index++)
    state.setAt(At.Light + 2 * index, "u16", sensors[index].reading * 0xffff)
  watchFrames--
}

export async function startGallery(): Promise<void> {
  if (!TARGET_COUNT) return
  fitSensors(LDRS, SUPPLY_READING)
  checkAll()
}

/** Called at the start of every frame. Writes all the gallery's input fields of `state`. */
export function readGallery(): void {
  if (!TARGET_COUNT) return
  if (watchFrames) watch()
  if (--framesToTurn) return
  framesToTurn = TURN_FRAMES
  turn = (turn + 1) % TARGET_COUNT
  // In play this takes time from the game, and one that pings the sonars has none to spare.
  const sought = gameIgnoresCard && !((state[At.Gallery] >> turn) & 1)
  if (watchFrames || sought || state[At.Screen] !== Screen.Playing) check(turn)
}

/** Called after every frame's update. Makes the servos follow `At.Raised`, and never waits. */
export function moveGallery(): void {
  if (!TARGET_COUNT) return
  const wanted = state[At.Raised]
  if (wanted || state[At.Screen] === Screen.SelfTest) {
    if (!watchFrames) checkAll()
    watchFrames = WATCH_FRAMES
  }
  if (raised !== wanted || revision !== state[At.Revision] || (servos.dueAt && ds.millis() >= servos.dueAt)) {
    raised = wanted
    revision = state[At.Revision]
    driveServos()
  }
  galleryInUse = raised !== 0 || servos.dueAt !== 0
}

/** Flash is not written while this is true. */
export function servosMoving(): boolean {
  return servos.dueAt !== 0
}
