export async function startSteering(): Promise<void> {}

/** Called at the start of every frame, with SPI idle. Writes all the steering fields of `state`. */
export async function readSteering(): Promise<void> {}
