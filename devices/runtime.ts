// Takes the place of shared/runtime.ts on the board.
import { Image as NativeImage } from "@devicescript/graphics"

export type Bytes = Buffer
export type Image = NativeImage

export const bytes = Buffer.alloc
export const image = NativeImage.alloc
export const idiv = Math.idiv
export const imul = Math.imul

/** On the board, reading a method binds it. */
export function bound<Method>(_owner: unknown, method: Method): Method {
  return method
}
