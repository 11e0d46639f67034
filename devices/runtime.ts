// Takes the place of shared/runtime.ts on the board.
import { Image as NativeImage } from "@devicescript/graphics"

export type Bytes = Buffer
export type Image = NativeImage

export const bytes = Buffer.alloc
export const image = NativeImage.alloc
export const idiv = Math.idiv
export const imul = Math.imul
