/** One line of the benchmark. A row with neither limit is a baseline, or is there for information. */
export interface Row {
  name: string
  value: number
  unit: string
  atMost?: number
  atLeast?: number
  /** The sample's size, or whatever else helps to read the figure. */
  note?: string
}

/** Undefined for a row that has no target. */
export function isMet({ value, atMost, atLeast }: Row): boolean | undefined {
  if (atMost === undefined && atLeast === undefined) return undefined
  return value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity)
}
