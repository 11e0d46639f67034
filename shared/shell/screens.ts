import { At, SWEEP_STEPS, repaint, state } from "../engine/state"

export enum Screen {
  Menu,
  /** Before a game, with its choice of modes. */
  Instructions,
  Playing,
  Paused,
  /** The instructions again, in mid-game. */
  Help,
  Initials,
  GameOver,
  Scores,
  Settings,
  Locked,
  /** The settings of the sensors and servos. */
  Parts,
  ConfirmReset,
  Calibration,
  SelfTest,
  Demo,
  Fault,
}

/** Ticks since the screen opened. */
export const visit = { age: 0 }

/** Opens a screen and leaves the game's parts of `state` as they are. */
export function show(screen: Screen, cursor: number): void {
  state[At.Screen] = screen
  state[At.Cursor] = cursor
  state[At.Sweep] = SWEEP_STEPS
  state[At.Request] = 0
  state[At.Raised] = 0
  visit.age = 0
  repaint()
}

/** Opens a screen with the game's parts of `state` zeroed. */
export function showCleared(screen: Screen, cursor: number): void {
  state.fillAt(At.Live, At.Settings - At.Live, 0)
  state.fillAt(At.Rare, At.End - At.Rare, 0)
  show(screen, cursor)
}

export function goHome(): void {
  showCleared(Screen.Menu, state[At.Game])
}
