/** The soak tests are short unless SIDESHOW_LONG=1. */
export const pick = (short, long) => (process.env.SIDESHOW_LONG ? long : short)
export const TIMEOUT = pick(120_000, 3_600_000)
