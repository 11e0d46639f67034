import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"

export interface Tone {
  micros: number
  /** 0 is silence. */
  hertz: number
  /** From 0 to 1; a square wave is the loudest. */
  volume: number
}

export interface Buzzer {
  /** What is sounding now. */
  tone: Tone
  onTone(listener: (tone: Tone) => void): void
}

export function attachBuzzer(core: Core, wiring: Wiring): Buzzer {
  const listeners: ((tone: Tone) => void)[] = []
  const buzzer: Buzzer = {
    tone: { micros: 0, hertz: 0, volume: 0 },
    onTone: (listener) => listeners.push(listener),
  }
  if (wiring.buzzer === undefined) return buzzer

  core.onPwm(wiring.buzzer, (periodMicros, highMicros) => {
    const sounding = highMicros > 0 && highMicros < periodMicros
    buzzer.tone = {
      micros: core.now(),
      hertz: sounding ? 1e6 / periodMicros : 0,
      volume: sounding ? Math.sin((Math.PI * highMicros) / periodMicros) : 0,
    }
    for (const listener of listeners) listener(buzzer.tone)
  })
  return buzzer
}
