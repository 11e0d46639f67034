import { bytesOf } from "../assets/pack"

/** Red, green and blue for each `Colour`. */
export const PALETTE = bytesOf(
  [
    0x10101c, 0xf8f4e8, 0xe43b44, 0xff7fb0, 0xf78a2c, 0xffd93f, 0xecd09a, 0x8f563b, 0x4fc254, 0x1f7448,
    0x4fd8e0, 0x1f7fd6, 0x232452, 0x7e45b8, 0x4a4f66, 0xa3acc2,
  ].flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]),
)
