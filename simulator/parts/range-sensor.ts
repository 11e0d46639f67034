/** Millimetres from the sensor, fixed or by microseconds since power-on. `undefined` is tilted or taken away. */
export type Card = number | undefined | ((micros: number) => number | undefined)

export type Connection = "connected" | "unplugged" | "stuck-high" | "stuck-low"

/** A distance sensor and the card in front of it. It is unplugged until either method is first called. */
export abstract class RangeSensor {
  private card: Card
  private wired: Connection | undefined

  hold(card: Card): void {
    this.card = card
    if (!this.wired) this.wire("connected")
  }

  /** This also cuts the sensor's power for a moment, which frees a latched clone. */
  wire(connection: Connection): void {
    this.wired = connection
    this.restart()
  }

  get connection(): Connection {
    return this.wired ?? "unplugged"
  }

  cardAt(micros: number): number | undefined {
    return typeof this.card === "function" ? this.card(micros) : this.card
  }

  protected abstract restart(): void
}
