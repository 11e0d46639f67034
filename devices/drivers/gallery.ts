export async function startGallery(): Promise<void> {}

/** Called at the start of every frame. Writes all the gallery's input fields of `state`. */
export function readGallery(): void {}

/** Called after every frame's update. Makes the servos follow `At.Raised`, and never waits. */
export function moveGallery(): void {}

/** Flash is not written while this is true. */
export function servosMoving(): boolean {
  return false
}
