import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"
import { seededRandom } from "../random"
import { noiseLevel } from "./echo-noise"
import { Infrared } from "./infrared"
import type { RangeSensor } from "./range-sensor"
import { ECHO_DELAY_MICROS, Sonar, type SonarPins, type Surroundings } from "./sonar"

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

/** Sonars that hear each other, without noise. Each is unplugged until it is given a card to `hold`. */
export function attachSonars(
  core: SonarPins,
  wiring: Pick<Wiring, "sonar" | "secondSonar">,
  seed: number,
): Road {
  const road: Road = {
    noise: noiseLevel(0),
    echoDelayMicros: ECHO_DELAY_MICROS["HC-SR04"],
    latching: false,
    wallMm: 2950,
  }
  const sonar = wiring.sonar && new Sonar(core, wiring.sonar, road, seededRandom(seed))
  const second = wiring.secondSonar && new Sonar(core, wiring.secondSonar, road, seededRandom(~seed))
  if (sonar && second) [sonar.neighbour, second.neighbour] = [second, sonar]
  return Object.assign(road, { steering: sonar, second })
}

/** All of the wiring's distance sensors. */
export function attachRoad(core: Core, wiring: Wiring, seed: number): Road {
  const road = attachSonars(core, wiring, seed)
  if (wiring.infrared !== undefined)
    road.steering = new Infrared(core, wiring.infrared, road, seededRandom(seed))
  return road
}
