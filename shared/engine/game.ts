import { Bytes } from "../runtime"

export interface Scene {
  /** Advances `state` by a sixtieth of a second. */
  update: () => void
  /**
   * Paints `state`, and returns the `strips` that it changed. Unless `fresh` is set, the screen still holds
   * the picture of `shown`, which may be any number of ticks old, so only differences need painting.
   * The outcome must depend on `state` alone, because the dashboard runs this without the rules.
   */
  draw: (fresh: boolean) => number
}

export interface Game extends Scene {
  /** Names the game's saves: up to eight lower-case letters. */
  id: string
  /** Capitals, up to 18. */
  title: string
  /** One to four names of up to 12 characters. Each mode has its own top five. */
  modes: string[]
  /** Gives the game the 2 ms of every frame that the distance sensors would take. */
  ignoresCard?: boolean
  /** A 96×72 picture for the menu. */
  cover: Bytes
  /** A tune that loops during play. */
  music?: Bytes
  /** Button presses for attract mode, played in the first mode with seed 1 and no sensors. */
  demo: Bytes
  /** A 240×96 picture on navy. Before `start`, the game's parts of `state` are zero. */
  instructions: () => Bytes
  /** Sets up `At.Mode` from the 31-bit `seed`. The game's parts of `state`, and its score, are zero. */
  start: (seed: number) => void
  /** Called when play goes on after a pause. */
  resume?: () => void
}

export const games: Game[] = []

export function addGame(game: Game): void {
  games.push(game)
}
