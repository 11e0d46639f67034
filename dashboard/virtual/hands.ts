// Does to the simulated parts what the user does on the page.
import { Button } from "../../shared/engine/state"
import type { Bench } from "../../simulator/bench"
import type { ButtonName } from "../../simulator/parts/buttons"
import { noiseLevel, type RangeSensor } from "../../simulator/parts/road"
import type { Surroundings } from "./messages"

const SWITCHES: [ButtonName, Button][] = [
  ["up", Button.Up],
  ["down", Button.Down],
  ["left", Button.Left],
  ["right", Button.Right],
  ["a", Button.A],
  ["b", Button.B],
  ["press", Button.Press],
]
/** Two messages can arrive together, but no finger is that quick. */
const SHORTEST_TOUCH_MICROS = 40_000
/** A hand takes about 150 ms to move a card by one lane. The tracker would take a jump for a stray echo. */
const HAND_MM_PER_MICRO = 70 / 150_000

/** Plugging a sensor in again would cut its power, so one that is as wanted is left alone. */
export function plug(sensor: RangeSensor | undefined, wanted: boolean): void {
  if (!wanted || sensor?.connection !== "connected") sensor?.wire(wanted ? "connected" : "unplugged")
}

export class Hands {
  private readonly freeAt = new Map<ButtonName | "laser", number>()
  private held = 0
  private slide = { fromMm: 0, toMm: 0, since: -Infinity }

  constructor(private readonly bench: Bench) {}

  press(held: number): void {
    for (const [name, bit] of SWITCHES) {
      if ((held ^ this.held) & bit) this.inTurn(name, () => this.bench.buttons.set(name, !!(held & bit)))
    }
    this.held = held
  }

  aim(target: number | undefined): void {
    this.inTurn("laser", () => this.bench.gallery.aim(target === undefined ? undefined : { target }))
  }

  arrange(around: Surroundings): void {
    const { road, gallery, core } = this.bench
    this.slide = { fromMm: this.cardAt(core.now()), toMm: around.cardMm, since: core.now() }
    plug(road.steering, around.steeringSensor)
    plug(road.second, around.secondSensor)
    road.steering?.hold(around.cardLifted ? undefined : (micros) => this.cardAt(micros))
    road.second?.hold(around.secondCardMm)
    road.noise = noiseLevel(around.noise)
    gallery.plug(around.gallery)
    gallery.set({ daylightLux: around.daylightLux, lampsOn: around.lampsOn })
  }

  private cardAt(micros: number): number {
    const { fromMm, toMm, since } = this.slide
    const reach = Math.max(micros - since, 0) * HAND_MM_PER_MICRO
    return fromMm + Math.min(Math.max(toMm - fromMm, -reach), reach)
  }

  private inTurn(finger: ButtonName | "laser", action: () => void): void {
    const at = Math.max(this.bench.core.now(), this.freeAt.get(finger) ?? 0)
    this.freeAt.set(finger, at + SHORTEST_TOUCH_MICROS)
    this.bench.core.at(at, action)
  }
}
