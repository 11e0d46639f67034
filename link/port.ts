/** A byte stream to a board: WebUSB, Web Serial, a system serial port, or a simulated cable. */
export interface Port {
  write(bytes: Uint8Array): void
  /** Returns a function that ends the subscription. */
  onData(listener: (bytes: Uint8Array) => void): () => void
}
