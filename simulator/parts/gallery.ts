// The shooting gallery: targets on servos, an LDR on each, the room's light and the player's laser.
import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"
import { seededRandom } from "../random"
import { Ldr, TYPICAL_LDR, type LdrModel } from "./ldr"
import { PASSER_BY, RoomLight, type Shadow } from "./room-light"
import { Servo } from "./servo"

export const SUPPLY_VOLTS = 3.3
/** What a class 2 pointer adds, averaged over the cell. */
export const LASER_LUX = 8000
const STEP_MICROS = 1000
/** An LDR has forgotten whatever is older than this. */
const MEMORY_MICROS = 300_000
/** The beam meets the LDR only within this many degrees of the pose that it is aimed at. */
const BEAM_DEGREES = 12

export type Wire = "connected" | "unplugged" | "stuck-high" | "stuck-low"

export interface Laser {
  target: number
  /** The light that it adds. */
  lux?: number
  /** By default it is on the spot where the LDR is while the target stands. */
  at?: "standing" | "lying"
}

export type Conditions = Pick<
  RoomLight,
  "daylightLux" | "lampLux" | "lampsOn" | "flicker" | "flickerHertz"
> & {
  /** How many times more light a target gets standing than lying. */
  standingGain: number
  /** The share of the LDRs' supply that each straining servo takes away. */
  sag: number
  /** The standard deviation of the noise on each reading. */
  noiseVolts: number
}

export interface ServoCommand {
  micros: number
  target: number
  /** Undefined when the pulses stop. */
  degrees: number | undefined
}

export interface Target {
  servo: Servo
  /** 0° lying, 90° standing. */
  angle(): number
  /** The room's light on the LDR, averaged over the flicker. */
  roomLux(): number
  wire(state: Wire): void
  jam(jammed: boolean): void
  fitLdr(model: LdrModel): void
  /** Puts a share of the supply on the pin in place of the LDR, until it is called with `undefined`. */
  feed(level: ((micros: number) => number) | undefined): void
}

export interface Gallery {
  targets: Target[]
  /** Plugs every LDR in, or pulls them all out. They start unplugged. */
  plug(connected?: boolean): void
  conditions(): Conditions
  set(conditions: Partial<Conditions>): void
  /** Points the laser, or switches it off. */
  aim(laser: Laser | undefined): void
  flash(laser: Laser, millis: number): void
  castShadow(shadow?: Partial<Shadow>): void
  onCommand(listener: (command: ServoCommand) => void): void
}

export type GalleryPins = Pick<Core, "now" | "at" | "supplyAnalog" | "onPwm">

export function attachGallery(core: GalleryPins, wiring: Wiring, seed: number): Gallery {
  const random = seededRandom(seed ^ 0x1d5)
  const around = (middle: number, spread: number): number => middle * (1 + spread * (2 * random() - 1))
  const room = Object.assign(new RoomLight(), { standingGain: 1.5, sag: 0.01, noiseVolts: 0.0015 })
  const listeners: ((command: ServoCommand) => void)[] = []
  let laser: Laser | undefined

  // No two cells are alike, and no two places get the same light.
  const stands = (wiring.targets ?? []).map((pins, index) => ({
    pins,
    index,
    servo: new Servo(),
    ldr: new Ldr({
      atTenLux: around(TYPICAL_LDR.atTenLux, 0.3),
      gamma: around(TYPICAL_LDR.gamma, 0.07),
      speed: around(TYPICAL_LDR.speed, 0.2),
    }),
    lampShare: around(1, 0.3),
    wire: "unplugged" as Wire,
    fed: undefined as ((micros: number) => number) | undefined,
    exposedUntil: -MEMORY_MICROS,
  }))
  type Stand = (typeof stands)[number]

  function roomLux({ index, servo, lampShare }: Stand, micros: number): number {
    const upright = Math.sin((Math.max(servo.angleAt(micros), 0) * Math.PI) / 180)
    return room.luxAt(index, micros, lampShare) * (1 + (room.standingGain - 1) * upright)
  }

  function laserLux({ index, servo }: Stand, micros: number): number {
    if (laser?.target !== index) return 0
    const offBy = Math.abs(servo.angleAt(micros) - (laser.at === "lying" ? 0 : 90))
    return offBy < BEAM_DEGREES ? (laser.lux ?? LASER_LUX) : 0
  }

  function expose(stand: Stand): void {
    const now = core.now()
    let micros = Math.max(stand.exposedUntil, now - MEMORY_MICROS)
    while (micros < now) {
      const step = Math.min(STEP_MICROS, now - micros)
      const middle = micros + step / 2
      stand.ldr.expose(roomLux(stand, middle) + laserLux(stand, middle), step / 1e6)
      micros += step
    }
    stand.exposedUntil = micros
  }

  /** The LDRs are worked out only when read, so they must catch up before anything changes. */
  function catchUp(): void {
    for (const stand of stands) if (stand.wire === "connected") expose(stand)
  }

  function volts(stand: Stand): number | undefined {
    if (stand.fed) return stand.fed(core.now()) * SUPPLY_VOLTS
    if (stand.wire === "unplugged") return undefined
    if (stand.wire !== "connected") return stand.wire === "stuck-high" ? SUPPLY_VOLTS : 0
    expose(stand)
    const straining = stands.filter(({ servo }) => servo.strainingAt(core.now())).length
    const noise = (random() + random() + random() - 1.5) * 2 * room.noiseVolts
    return stand.ldr.output * SUPPLY_VOLTS * (1 - room.sag * straining) + noise
  }

  function aim(next: Laser | undefined): void {
    catchUp()
    laser = next
  }

  for (const stand of stands) {
    core.supplyAnalog(stand.pins.ldr, () => volts(stand))
    core.onPwm(stand.pins.servo, (_, highMicros) => {
      catchUp()
      stand.servo.pulse(highMicros, core.now())
      const command = { micros: core.now(), target: stand.index, degrees: stand.servo.goal }
      for (const listener of listeners) listener(command)
    })
  }

  return {
    targets: stands.map((stand) => ({
      servo: stand.servo,
      angle: () => stand.servo.angleAt(core.now()),
      roomLux() {
        const quarterCycle = 250_000 / room.flickerHertz
        return (roomLux(stand, core.now() - quarterCycle) + roomLux(stand, core.now() + quarterCycle)) / 2
      },
      wire: (state) => void (stand.wire = state),
      jam: (jammed) => stand.servo.jam(jammed, core.now()),
      feed: (level) => void (stand.fed = level),
      fitLdr: (model) => void (stand.ldr.model = model),
    })),
    plug(connected = true) {
      for (const stand of stands) stand.wire = connected ? "connected" : "unplugged"
    },
    conditions() {
      const { daylightLux, lampLux, lampsOn, flicker, flickerHertz, standingGain, sag, noiseVolts } = room
      return { daylightLux, lampLux, lampsOn, flicker, flickerHertz, standingGain, sag, noiseVolts }
    },
    set(conditions) {
      catchUp()
      Object.assign(room, conditions)
    },
    aim,
    flash(next, millis) {
      aim(next)
      core.at(core.now() + millis * 1000, () => laser === next && aim(undefined))
    },
    castShadow(shadow) {
      catchUp()
      room.castShadow({ ...PASSER_BY, ...shadow }, core.now())
    },
    onCommand: (listener) => void listeners.push(listener),
  }
}
