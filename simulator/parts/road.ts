import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"
import { seededRandom } from "../random"
import { noiseLevel } from "./echo-noise"
import { Infrared } from "./infrared"
import type { RangeSensor } from "./range-sensor"
import { ECHO_DELAY_MICROS, Sonar, type Surroundings } from "./sonar"

export { type Noise, noiseLevel } from "./echo-noise"
export type { Card, Connection, RangeSensor } from "./range-sensor"
export { ECHO_DELAY_MICROS } from "./sonar"

/** The middle of each lane with the default calibration. */
export const LANE_MM = [35, 105, 175]

export interface Road extends Surroundings {
  /** The sonar or infrared sensor that picks the lane, if the wiring has one. */
  steering?: RangeSensor
  /** The sonar for forward and back, if the wiring has one. */
  second?: RangeSensor
}

export function quietSurroundings(): Surroundings {
  return {
    noise: noiseLevel(0),
    echoDelayMicros: ECHO_DELAY_MICROS["HC-SR04"],
    latching: false,
    wallMm: 2950,
  }
}

/** The wiring's distance sensors, without noise. Each is unplugged until it is given a card to `hold`. */
export function attachRoad(core: Core, wiring: Wiring, seed: number): Road {
  const road: Road = quietSurroundings()
  const sonar = wiring.sonar && new Sonar(core, wiring.sonar, road, seededRandom(seed))
  const second = wiring.secondSonar && new Sonar(core, wiring.secondSonar, road, seededRandom(~seed))
  if (sonar && second) [sonar.neighbour, second.neighbour] = [second, sonar]
  road.steering =
    wiring.infrared === undefined ? sonar : new Infrared(core, wiring.infrared, road, seededRandom(seed))
  road.second = second
  return road
}
