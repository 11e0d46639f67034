/**
 * A picture is a list of shapes. Each has five bytes (shape × 16 + colour, x, y, width, height), then a
 * mask's bits or a text's letters. A text's width is its length, and its height is its size.
 */
export enum Shape {
  Mask,
  Rectangle,
  Text,
}

export const FIRST_GLYPH = 32
export const GLYPH_WIDTH = 6
