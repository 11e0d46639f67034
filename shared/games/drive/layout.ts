// Where things are, in `state` and on the screen.

/** The game's part of `state`, from `At.Live`. */
export enum Drive {
  /** The lane that the car is in or heading for. The view compares this and the next three at once. */
  Lane = 48,
  /** The car's top left corner. `Y` is even. */
  X = 49,
  Y = 50,
  /** The left edge of the tab that shows where the card is, or 0 while the stick steers. */
  CardX = 51,
  /** Ticks since the crash, or 0. */
  Crash = 52,
  /** The `Steering` fault that has stopped the game, or 0. */
  Fault = 53,
  /** Ticks until the traffic moves. */
  Countdown = 54,
  /** How far the lane lines have scrolled, in pixels. */
  Dashes = 55,
  /** How far each side has scrolled, in pairs of pixels. */
  Verge = 56,
  Beach = 57,
  /** Which thing is out in the surf. */
  Sight = 58,
  /** How fast traffic comes down the screen, in sixteenths of a pixel a tick. It changes with `PanelScore`. */
  Speed = 59,
  /** u16. The score as the panel shows it, a few ticks behind. The view compares it with the next two. */
  PanelScore = 60,
  /** Which postcard the panel shows. */
  Place = 62,
  /** Counts the changes to the open sea, a strip at a time. */
  Swell = 63,
  /** Four `Car`s. */
  Cars = 64,
  CarsEnd = 80,
  /** How far the traffic has come, in pixels, wrapped. Adding to this moves every car at once. */
  Travel = 81,
  /** Where the cars met. */
  CrashX = 82,
  CrashY = 83,
  /** The strips of road, from its left, that hold traffic, a count or a crash. An empty lane is not sent. */
  Busy = 84,
}

export enum Car {
  /** 0 for an empty slot. */
  Kind = 0,
  X = 1,
  /** Its top edge is at `((Start + Travel) & 0xff) - ABOVE`. */
  Start = 2,
  /** 1 once it has scored. */
  Passed = 3,
  Bytes = 4,
}

/** Room above the screen for cars that are about to appear. */
export const ABOVE = 40
export const CAR_WIDTH = 14
export const PLAYER_LENGTH = 24
export const LONGEST_CAR = 28
/** Kinds from 1 to this are traffic, and 0 is the player. */
export const TRAFFIC_KINDS = 5

// The three lanes' cars span exactly seven strips, which is all that changes on every frame.
export const ROAD_X = 96
export const ROAD_WIDTH = 56
export const LANE_WIDTH = 21
export const LINE_X = ROAD_X + 17
/** As `Drive.Busy`. The middle lane's strips hold both lane lines. */
export const LEFT_LANE = 0x03
export const MIDDLE_LANE = 0x1c
export const RIGHT_LANE = 0x60
export const ALL_LANES = 0x7f
export const FRONT_Y = 24
export const BACK_Y = 104

export const BEACH_X = 64
export const BEACH_WIDTH = 29
export const VERGE_X = 155
export const VERGE_WIDTH = 13
export const PANEL_X = 176
export const POSTCARD_X = 184
export const POSTCARD_WIDTH = 48
/** The top of each readout's digits. */
export const SCORE_Y = 53
export const BEST_Y = 85
export const MPH_Y = 117
export const SEA_STRIPS = 8
/** Each strip of sea is back where it began after 17 turns. */
export const SWELL_PERIOD = SEA_STRIPS * 17

export const DASH_PERIOD = 34
/** The beach and the verge repeat every screen, and a new sight comes every other. In pairs of pixels. */
export const SCENERY_PERIOD = 136
export const SIGHT_COUNT = 4
export const PLACE_COUNT = 5
export const CARS_PER_PLACE = 25
export const TOP_SPEED = 44
export const COUNT_TICKS = 36
