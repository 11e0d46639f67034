import type { Tone } from "../../simulator/parts/buzzer"
import { recall, remember } from "../preferences"

const LOUDNESS = 0.05
/** Tones are played this long after they happen, so that their timing survives a late message. */
const DELAY_SECONDS = 0.04

/** The virtual board's buzzer. */
class Speaker {
  private on = recall("sound", true)
  private voice?: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode }
  /** The audio clock's time at the board's power-on. */
  private origin = 0

  get isOn(): boolean {
    return this.on
  }

  set isOn(on: boolean) {
    this.on = on
    remember("sound", on)
    this.hush()
  }

  play({ micros, hertz, volume }: Tone): void {
    // Browsers allow no sound before the first click or key.
    if (!this.on || navigator.userActivation?.hasBeenActive === false) return
    const { context, oscillator, gain } = (this.voice ??= this.createVoice())
    if (context.state === "suspended") return void context.resume()

    const lead = this.origin + micros / 1e6 - context.currentTime
    if (lead < 0 || lead > 4 * DELAY_SECONDS) {
      this.origin += DELAY_SECONDS - lead
      this.hush()
    }
    const at = this.origin + micros / 1e6
    if (hertz > 0) oscillator.frequency.setValueAtTime(Math.min(hertz, context.sampleRate / 2), at)
    gain.gain.setTargetAtTime(volume * LOUDNESS, at, 0.002)
  }

  hush(): void {
    this.voice?.oscillator.frequency.cancelScheduledValues(0)
    this.voice?.gain.gain.cancelScheduledValues(0).setValueAtTime(0, this.voice.context.currentTime)
  }

  private createVoice(): NonNullable<Speaker["voice"]> {
    const context = new AudioContext()
    const oscillator = new OscillatorNode(context, { type: "square" })
    const gain = new GainNode(context, { gain: 0 })
    oscillator.connect(gain).connect(context.destination)
    oscillator.start()
    return { context, oscillator, gain }
  }
}

export const speaker = new Speaker()
