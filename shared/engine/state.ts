import { bytes } from "../runtime"

/**
 * Offsets into `state`. Drivers write the inputs, rules turn them into the rest, and views and drivers
 * read the result. A field is one byte unless it says otherwise.
 */
export enum At {
  /** `Button` bits that are down. */
  Held = 0,
  /** `Button` bits that went down on this tick. */
  Pressed = 1,
  /** As `Pressed`, and again at intervals while a direction is held. */
  Repeated = 2,
  /** What the dashboard's `Pointer` did on this tick, and where, in screen pixels. */
  Pointer = 3,
  PointerX = 4,
  PointerY = 5,

  /** The card's lane, from 0 (left) to 2. */
  Lane = 6,
  Steering = 7,
  /** The second sensor's card, from 1 (back) to 255 (forward); 0 when there is none. */
  Depth = 8,
  /** A bit for each target: the laser hit it on this tick. */
  Hits = 9,
  /** A bit for each target: it is attached. */
  Gallery = 10,
  /** A bit for each target: there is too much light on it to see a laser. */
  Saturated = 11,
  /** u16. The last reading, 0 for no echo. */
  RawMm = 12,
  /** u16. */
  FilteredMm = 14,
  /** Three u16, with 65535 the top of the ADC's range. */
  Light = 16,
  /** Three u16: the light that would count as a hit. */
  Trigger = 22,
  /** A bit for each target: it is up and has settled. */
  Standing = 28,

  /** `Lamp` bits to light. */
  Lamps = 29,
  /** A bit for each target that should be up. */
  Raised = 30,
  /** A game's `Request` to the console. */
  Request = 31,

  Screen = 32,
  Game = 33,
  Mode = 34,
  Cursor = 35,
  /** u16. Counts every tick since power-on, for animation. */
  Tick = 36,
  /** u16. The game keeps it up to date. */
  Score = 38,
  /** u16. The high score of this game and mode. */
  Best = 40,
  /** Changes whenever the rare part does. */
  Revision = 42,
  /** Changes whenever the whole screen is to be drawn afresh. */
  Repaint = 43,
  /** Counts finished games. */
  Plays = 44,
  /** The row that a list's cursor has left, times 4, plus the steps that the move has been shown for. */
  Sweep = 45,
  /** u16. The board's clock in milliseconds, wrapped. */
  Millis = 46,

  /** 64 bytes for what a game's view needs and changes often. They are mirrored every frame. */
  Live = 48,
  /** The rare part starts here. It is mirrored only when it has changed. */
  Settings = 112,
  /** 208 bytes for what a game's view needs and seldom changes. Call `repaint` after writing them. */
  Rare = 128,
  End = 336,
}

export enum Setting {
  Music = 112,
  Sounds = 113,
  Locked = 114,
  /** 1 to use a part if it is found, 0 to ignore it. */
  UseSensor = 115,
  UseSecondSensor = 116,
  UseGallery = 117,
  /** The lane lines in millimetres halved, nearer one first. */
  NearLine = 118,
  FarLine = 119,
  /** 1 when the lane nearest the sensor is the right one. */
  Reversed = 120,
  /** One for each servo: degrees to add, plus `TRIM_CENTRE`. */
  Trim = 121,
  /** One for each servo: 1 when it turns the other way. */
  Flipped = 124,
}

export const TRIM_CENTRE = 30

export enum Button {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  /** The console's own: back, or pause. */
  B = 32,
  /** Pressing the stick in. The console's own: music on and off. */
  Press = 64,
}

export enum Pointer {
  Still,
  Moved,
  Clicked,
}

export enum Steering {
  /** There is no sensor, so the stick steers. */
  Absent,
  Tracking,
  /** No card has been seen for a long while. */
  Lost,
  /** The echo pin is stuck high. */
  Latched,
}

export enum Lamp {
  Green = 1,
  Yellow = 2,
  Red = 4,
}

export enum Request {
  None,
  /** The game has ended with `At.Score`. */
  Finish,
  /** Show the game's instructions, then carry on. */
  Instructions,
}

export const TICKS_PER_SECOND = 60

/** The last step of `At.Sweep`. */
export const SWEEP_STEPS = 3

export const state = bytes(At.End)

/** The live part of `state` (up to `At.Settings`) as it was last drawn. */
export const shown = bytes(At.Settings)

/** Sixteen bytes that a game keeps from play to play, zero at first. For rules only: views cannot see them. */
export const progress = bytes(16)

/** Has the rare part mirrored again, and the whole screen drawn afresh. It takes about two frames. */
export function repaint(): void {
  state[At.Revision] = (state[At.Revision] + 1) & 0xff
  state[At.Repaint] = (state[At.Repaint] + 1) & 0xff
}
