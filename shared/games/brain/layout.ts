import { At } from "../../engine/state"

export enum Phase {
  Picker,
  /** The title card before a round. The puzzle is generated behind it. */
  Interlude,
  Playing,
  Solved,
  Ending,
}

export enum Level {
  Maze,
  Odd,
  Hats,
}

/** Offsets into `state` that all three levels use. Rounds count from zero. */
export enum Brain {
  Phase = At.Live,
  Level = At.Live + 1,
  Round = At.Live + 2,
  /** Ticks in this phase. After 255 it goes back to 128, so that animations can loop. */
  Timer = At.Live + 3,
  /** Out of 100, for the round just solved. */
  Points = At.Live + 4,
  /** Wrong guesses since the level began. */
  Slips = At.Live + 5,
  /** `OWN_BYTES` that the level lays out, zero at the start of a round. */
  Own = At.Live + 8,

  /** A copy of `progress`: the round to resume in each level, then the best points of each round. */
  Progress = At.Rare,
  /** i32. */
  Seed = At.Rare + 16,
  /** The level's puzzle. */
  Puzzle = At.Rare + 20,
}

export const OWN_BYTES = 16
/** Five mazes, six pictures, and the hats. */
export const RESULT_COUNT = 12
export const BAR_HEIGHT = 14
/** Clicking this much of the top bar goes back to the picker. */
export const HOME_WIDTH = 32

export enum Maze {
  X = Brain.Own,
  Y = Brain.Own + 1,
  /** Where the walker is drawn. It trails the tile during a step. */
  PixelX = Brain.Own + 2,
  PixelY = Brain.Own + 3,
  Pose = Brain.Own + 4,
  Quest = Brain.Own + 5,
  /** u16. */
  Steps = Brain.Own + 6,

  /** These five come from `MAZE_SHAPES`. */
  Columns = Brain.Puzzle,
  Rows = Brain.Puzzle + 1,
  Tile = Brain.Puzzle + 2,
  Left = Brain.Puzzle + 3,
  Top = Brain.Puzzle + 4,
  /** Each is a tile's x, then its y. */
  Start = Brain.Puzzle + 5,
  Key = Brain.Puzzle + 7,
  Gate = Brain.Puzzle + 9,
  Exit = Brain.Puzzle + 11,
  /** u16. */
  Fewest = Brain.Puzzle + 13,
  /** A 29×15 mask, on a word boundary. */
  Walls = Brain.Puzzle + 16,
}

export enum Quest {
  Key,
  /** As `Key`, after trying the gate. */
  Locked,
  Gate,
  Exit,
}

export enum Odd {
  X = Brain.Own,
  Y = Brain.Own + 1,
  /** The thing under the cursor, plus one; zero for none. */
  Hover = Brain.Own + 2,
  Misses = Brain.Own + 3,
  /** u16. A bit for each thing that was picked by mistake. */
  Crossed = Brain.Own + 4,

  Scene = Brain.Puzzle,
  /** Which of the scene's three odd things it is, and which thing of the picture. */
  Variant = Brain.Puzzle + 1,
  Answer = Brain.Puzzle + 2,
  /** These have a byte for each thing. Places are centres. */
  Sprites = Brain.Puzzle + 4,
  Xs = Brain.Puzzle + 16,
  Ys = Brain.Puzzle + 28,
}

export const THING_COUNT = 12
export const CURSOR_RADIUS = 16
/** How far the cursor's centre may be from a thing's, each way. */
export const REACH = 14
export const MISSES_BEFORE_HINT = 2

export enum Hats {
  /** How many statements have been made. */
  Heard = Brain.Own,
  /** 0 for black, 1 for white. */
  Choice = Brain.Own + 1,
  /** Zero until the guess, then the step of the reasoning, from one. */
  Step = Brain.Own + 2,

  Blacks = Brain.Puzzle,
  Whites = Brain.Puzzle + 1,
  /** A bit for each person in a white hat. The player is bit 2. */
  World = Brain.Puzzle + 2,
  /** Who speaks first, and how many speak. */
  First = Brain.Puzzle + 3,
  Statements = Brain.Puzzle + 4,
  /** One for each statement. */
  Knows = Brain.Puzzle + 5,
  /** The statement that rules out the player's other colour, and the `Reason` that it does. */
  Clue = Brain.Puzzle + 7,
  Reason = Brain.Puzzle + 8,
}

/** What the clue's speaker would have made of the player's wearing the other colour. */
export enum Reason {
  WouldCount,
  WouldInfer,
  WouldNotKnow,
}

export const REASONING_STEPS = 4

/** The two answers stand side by side, black first. */
export enum Answer {
  Left = 64,
  Top = 105,
  Width = 56,
  Height = 26,
}

/** In the picker, the round that is chosen on each level's card. */
export const CHOSEN_ROUNDS = Brain.Own

export enum Card {
  Pitch = 80,
  RoundsTop = 88,
  RoundsHeight = 14,
  RoundPitch = 12,
}
