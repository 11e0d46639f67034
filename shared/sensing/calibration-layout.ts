export enum Calibration {
  /** The lane being measured, from the left; `LANE_COUNT` when all three are. */
  Step = 48,
  Problem = 49,
  /** Three u16: the distance of each lane. */
  Marks = 50,
  /** u16. The distance as the screen shows it. */
  Reading = 56,
}

export enum Problem {
  None,
  NoReading,
  TooClose,
  OutOfOrder,
  TooFar,
}

export const LANE_COUNT = 3
export const LEAST_LANE_MM = 30

export const ROAD_LEFT = 24
export const ROAD_TOP = 41
export const ROAD_HEIGHT = 46
export const LANE_PIXELS = 64
export const MESSAGE_TOP = 92
export const READING_TOP = 104
