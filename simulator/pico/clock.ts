export interface Alarm {
  schedule(deltaNanos: number): void
  cancel(): void
}

interface Appointment {
  nanos: number
  action: () => void
}

/** Simulated time in the shape that rp2040js takes. Actions due at the same moment run in the order given. */
export class Clock {
  nanos = 0
  /** Latest first, so that the next one is cheap to take. */
  private readonly agenda: Appointment[] = []

  get nextNanos(): number {
    return this.agenda.length > 0 ? this.agenda[this.agenda.length - 1].nanos : Infinity
  }

  at(nanos: number, action: () => void): Appointment {
    const appointment = { nanos: Math.max(nanos, this.nanos), action }
    const index = this.agenda.findLastIndex((other) => other.nanos > appointment.nanos)
    this.agenda.splice(index + 1, 0, appointment)
    return appointment
  }

  createAlarm(action: () => void): Alarm {
    let pending: Appointment | undefined
    const ring = (): void => {
      pending = undefined
      action()
    }
    const cancel = (): void => {
      if (pending) this.agenda.splice(this.agenda.lastIndexOf(pending), 1)
      pending = undefined
    }
    const schedule = (deltaNanos: number): void => {
      cancel()
      pending = this.at(this.nanos + deltaNanos, ring)
    }
    return { schedule, cancel }
  }

  advanceTo(nanos: number): void {
    while (this.nextNanos <= nanos) {
      const due = this.agenda.pop()!
      this.nanos = due.nanos
      due.action()
    }
    this.nanos = Math.max(this.nanos, nanos)
  }
}
