import { CAR_LENGTH } from "../shared/games/drive/cars.data"
import { ABOVE, Car, Drive, LANE_WIDTH, PLAYER_LENGTH, ROAD_X } from "../shared/games/drive/layout"

export interface SeenCar {
  kind: number
  lane: number
  top: number
  nose: number
}

/** The traffic in `state`, on the screen or about to be. */
export function trafficIn(state: Uint8Array): SeenCar[] {
  const cars: SeenCar[] = []
  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    const kind = state[at + Car.Kind]
    if (!kind) continue
    const top = ((state[at + Car.Start] + state[Drive.Travel]) & 0xff) - ABOVE
    cars.push({ kind, lane: (state[at + Car.X] - ROAD_X) / LANE_WIDTH, top, nose: top + CAR_LENGTH[kind] })
  }
  return cars
}

const WAVE_DEPTH = 24

/**
 * The lane that a careful driver, now making for `lane`, wants after seeing a screen that is `age` ticks old.
 * It knows only of cars that were visible, and judges how far they have come since.
 */
export function chooseLane(seen: Uint8Array, age: number, lane: number): number {
  const travelled = seen[Drive.Countdown] ? 0 : (age * seen[Drive.Speed]) / 16
  const ahead = trafficIn(seen).filter(
    (car) => car.nose > 0 && car.top + travelled < seen[Drive.Y] + PLAYER_LENGTH,
  )
  const nearest = Math.max(...ahead.map((car) => car.nose))
  const wave = ahead.filter((car) => nearest - car.nose < WAVE_DEPTH)
  return [lane, 1, 0, 2].find((choice) => wave.every((car) => car.lane !== choice)) ?? lane
}
