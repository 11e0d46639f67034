import { type Bytes, type Image, bytes, image } from "../runtime"

export function bytesOf(values: ArrayLike<number>): Bytes {
  const packed = bytes(values.length)
  packed.set(values)
  return packed
}

/** The rows of a piece of text art, without indentation or blank lines. */
export function rowsOf(art: string): string[] {
  const rows = art
    .split("\n")
    .map((row) => row.trim())
    .filter(Boolean)
  const ragged = rows.find((row) => row.length !== rows[0].length)
  if (ragged) throw new Error(`This row of art is not ${rows[0].length} wide like the first: ${ragged}`)
  return rows
}

/** A one-bit image for `paintMask`. */
export function maskWhere(width: number, height: number, isSet: (x: number, y: number) => boolean): Image {
  const mask = image(width, height, 1, bytes(width * ((height + 7) >> 3)), 0)
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) mask.set(x, y, isSet(x, y) ? 1 : 0)
  }
  return mask
}

/** A mask that is set wherever the art has anything but a dot. */
export function maskOf(art: string): Image {
  const rows = rowsOf(art)
  return maskWhere(rows[0].length, rows.length, (x, y) => rows[y][x] !== ".")
}
