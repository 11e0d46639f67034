// Where things are, in `state` and on the screen.

export enum Mode {
  Endless,
  Timed,
  Lives,
}

/** The game's part of `state`, from `At.Live`. */
export enum Booth {
  /** Nine `Thing`s, from the back to the front. */
  Targets = 48,
  /** One for each rail. Over a real target that has too much light, a sun takes its place. */
  Ducks = 60,
  Balloon = 72,
  Burst = 76,
  Sight = 80,
  /** Four u16 for the panel, in the order of `Readout`. They are a few ticks behind at most. */
  Readouts = 84,
  /** Counts changes to the readouts. */
  Changes = 92,
  Notice = 93,
  /** 1 while the round's results are shown. */
  Over = 94,
  /** In the rare part, four u16: hits, the longest streak, and the quickest and mean reactions. */
  Results = 128,
}

export enum Thing {
  Look = 0,
  /** Its top left corner. */
  X = 1,
  Y = 2,
  /** Half the length of a target's fuse, or a burst's `Caption`. */
  Detail = 3,
  Bytes = 4,
}

export enum Look {
  Hidden,
  /** A target, and three more as it rises. */
  Lying,
  Upright = 4,
  DuckLeft,
  DuckRight,
  DuckDiving,
  Sun,
  Balloon,
  Star,
  Ouch,
  Puff,
  Sight,
  Recoil,
}

/** From 1 to 8, a caption is that many points. */
export enum Caption {
  None,
  /** And then 2 and 3. */
  One = 9,
  Ouch = 12,
}

export enum Readout {
  Score,
  /** The high score, the seconds left or the lives left, by mode. */
  Goal,
  Streak,
  /** In hundredths of a second, as all reactions are. */
  Reaction,
  Count,
}

export enum Notice {
  None,
  Stick,
  Laser,
  TooBright,
}

export const STAGE_WIDTH = 176
export const TILE_WIDTH = 16
export const COUNTER_Y = 123
export const RAIL_SPACING = 32
/** The top of a target on the back rail. */
export const TARGET_Y = 20
export const TARGET_WIDTH = 26
export const TARGET_HEIGHT = 32
/** Where the pictures of real targets stand. */
export const GALLERY_X = 19
export const GALLERY_SPACING = 56
export const DUCK_Y = 37
export const DUCK_WIDTH = 20
export const DUCK_HEIGHT = 16
export const BALLOON_WIDTH = 16
export const BURST_WIDTH = 36
export const BURST_HEIGHT = 24
export const SIGHT_WIDTH = 15

export const READOUT_X = 184
export const READOUT_WIDTH = 48
export const READOUT_Y = 15
export const READOUT_SPACING = 33

/** Each run of this many hits in a row adds one to the multiplier. */
export const STREAK_STEP = 5
export const LONGEST_PAYING_STREAK = 15
