interface Alarm {
  micros: number
  action: () => void
}

/**
 * The board's time, in microseconds. The processor runs ahead by what its work costs, and the outside world
 * catches up whenever the two meet: at a pin, or when the processor rests.
 */
export class Clock {
  private processorMicros = 0
  private alarmMicros: number | undefined
  /** Latest first, so that the next is popped. */
  private readonly alarms: Alarm[] = []
  /** Takes the RP2040 nanoseconds that the VM has spent since it was last asked. */
  meter = (): number => 0

  constructor(private readonly slowness: number) {}

  /** Inside an alarm's action this is the alarm's own time. */
  now(): number {
    return this.alarmMicros ?? this.processorMicros
  }

  at(micros: number, action: () => void): void {
    let index = this.alarms.length
    while (index > 0 && this.alarms[index - 1].micros <= micros) index--
    const alarm = { micros: Math.max(micros, this.now()), action }
    if (index === this.alarms.length) this.alarms.push(alarm)
    else this.alarms.splice(index, 0, alarm)
  }

  nextAlarm(): number {
    return this.alarms.length > 0 ? this.alarms[this.alarms.length - 1].micros : Infinity
  }

  /** Charges what the VM has done, and `work` more in RP2040 microseconds. Returns the time. */
  charge(work = 0): number {
    return this.advanceTo(this.processorMicros + (this.meter() / 1000 + work) * this.slowness)
  }

  /** Holds the processor up for a time that does not depend on its speed. */
  stall(micros: number): void {
    this.advanceTo(this.charge() + micros)
  }

  advanceTo(micros: number): number {
    this.processorMicros = Math.max(this.processorMicros, micros)
    while (this.nextAlarm() <= this.processorMicros) {
      const alarm = this.alarms.pop()!
      this.alarmMicros = alarm.micros
      try {
        alarm.action()
      } finally {
        this.alarmMicros = undefined
      }
    }
    return this.processorMicros
  }
}
