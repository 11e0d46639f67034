// How well and how quickly the laser is told from the room.
import { At } from "../shared/engine/state"
import { Booth, Mode } from "../shared/games/target/layout"
import { onHit } from "../recordings/replay-light"
import { percentile } from "../simulator/frame-meter"
import type { Conditions, Gallery, Laser } from "../simulator/parts/gallery"
import { seededRandom } from "../simulator/random"
import type { Start } from "../toolchain/start-board"
import { createRange } from "./gallery-range"
import { ROOMS, disturb } from "./gallery-scenes"
import { awaitGallery } from "./gallery-workloads"
import { type Rig, beginGame, startRig } from "./rig"
import type { Row } from "./row"

export const FLASH_MILLIS = 30
/** A flash that has had no answer by then was missed. */
const ANSWER_MILLIS = 200
const BENCH_SHOTS = 24

/** The faintest laser that must be caught: it doubles the light on the LDR. */
export function doubling(gallery: Gallery, target: number): Laser {
  return { target, lux: gallery.targets[target].roomLux() }
}

/**
 * Plays an endless game with the faintest flashes. Returns, for each that was caught, the milliseconds from
 * its start to the change of pulses on the servo's pin.
 */
export function shootTargets(rig: Rig, shots: number, seed = 1): number[] {
  const { board, mirror } = rig
  const { core, gallery } = board
  const random = seededRandom(seed)
  const latencies: number[] = []
  let shot: { target: number; micros: number } | undefined
  gallery.onCommand(({ target, degrees, micros }) => {
    if (target !== shot?.target || degrees === undefined || degrees > 45) return
    latencies.push((micros - shot.micros) / 1000)
    shot = undefined
  })
  awaitGallery(rig, true)
  beginGame(rig, "target", Mode.Endless)
  for (let count = 0; count < shots; count++) {
    board.until(() => mirror.state[At.Standing] !== 0)
    const target = Math.log2(mirror.state[At.Standing])
    // At any moment of a frame, and both before and after the servo has gone to rest.
    core.at(core.now() + random() * 200_000, () => {
      shot = { target, micros: core.now() }
      gallery.flash(doubling(gallery, target), FLASH_MILLIS)
    })
    board.run(200 + ANSWER_MILLIS)
    shot = undefined
  }
  return latencies
}

/** Leaves time trials to run by themselves, in a room with all that `disturb` brings. */
export function falseHitsOnBoard(rig: Rig, minutes: number, seed = 1): number {
  const { board, mirror } = rig
  let hits = 0
  onHit(board, () => hits++)
  awaitGallery(rig, true)
  disturb(board.core, board.gallery, seed)
  for (const end = board.core.now() + minutes * 60e6; board.core.now() < end;) {
    beginGame(rig, "target", Mode.Timed)
    while (!mirror.state[Booth.Over] && board.core.now() < end) board.run(500)
  }
  return hits
}

/** As `falseHitsOnBoard`, with the detector alone. */
export function falseHitsInNode(room: Partial<Conditions>, minutes: number, seed = 1, targets = 3): number {
  const range = createRange(seed, targets, room)
  const random = seededRandom(seed)
  disturb(range.core, range.gallery, seed)
  while (range.core.now() < minutes * 60e6) {
    const target = Math.floor(random() * targets)
    range.swing(target, true)
    range.run(500 + random() * 6000)
    range.swing(target, false)
    range.run(400)
  }
  return range.hits.length
}

export async function measureLaser(start: Start, length = 1): Promise<Row[]> {
  const shots = Math.ceil(BENCH_SHOTS * length)
  const latencies = shootTargets(await startRig(start), shots)
  const note = `${shots} flashes of ${FLASH_MILLIS} ms that double the light`
  return [
    { name: "Laser to servo command, p95", value: percentile(latencies, 0.95), unit: "ms", atMost: 50, note },
    { name: "Flashes caught", value: (100 * latencies.length) / shots, unit: "%", atLeast: 99, note },
    {
      name: "False hits in an hour",
      value: falseHitsInNode(ROOMS["living room"], 60),
      unit: "",
      atMost: 0,
      note: "the detector in Node, with flicker, shadows, lamps, swings and sag",
    },
  ]
}
