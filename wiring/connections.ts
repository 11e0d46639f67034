import type { Wiring } from "./wiring"

/** What a wire asks of its pin. */
export type Need = "output" | "input" | "pull-up" | "analog" | "pwm"

export interface Connection {
  part: string
  signal: string
  pin: number
  need: Need
}

/** Every wire of a build, part by part. A trigger that two sonars share is listed for both. */
export function connections(wiring: Wiring): Connection[] {
  const wires: Connection[] = []
  const add = (part: string, need: Need, signals: Record<string, number | undefined>): void => {
    for (const [signal, pin] of Object.entries(signals)) {
      if (pin !== undefined) wires.push({ part, signal, pin, need })
    }
  }
  const { lcd, buttons, sonar, secondSonar, lamps, targets = [] } = wiring

  add("LCD", "output", { DC: lcd?.dc, CS: lcd?.cs, SCK: lcd?.sck, MOSI: lcd?.mosi })
  add("LCD", "output", { reset: lcd?.reset, backlight: lcd?.backlight })
  if (buttons) {
    const { a, b, ...stick } = buttons
    add("Stick", "pull-up", stick)
    add("Buttons", "pull-up", { A: a, B: b })
  }
  for (const [part, pins] of Object.entries({ "Steering sonar": sonar, "Second sonar": secondSonar })) {
    add(part, "output", { trigger: pins?.trigger })
    add(part, "input", { echo: pins?.echo })
  }
  add("Infrared sensor", "analog", { output: wiring.infrared })
  add("Lamps", "output", { ...lamps })
  add("Buzzer", "pwm", { signal: wiring.buzzer })
  targets.forEach(({ servo, ldr }, index) => {
    add(`Target ${index + 1}`, "pwm", { servo })
    add(`Target ${index + 1}`, "analog", { LDR: ldr })
  })
  return wires
}
