// Runs whichever screen is open, and what holds on all of them: B, the music button, lamps and idling.
import { audio } from "../engine/audio"
import { Scene, games } from "../engine/game"
import { longFrame } from "../engine/long-frame"
import { ALL_STRIPS } from "../engine/screen"
import { At, Button, Lamp, Pointer, Request, Setting, TICKS_PER_SECOND, shown, state } from "../engine/state"
import "../games/list"
import { calibration } from "../sensing/calibration"
import { demo, recordedButtons, startDemo } from "./attract"
import { fault } from "./fault"
import { menu, openGame } from "./menu"
import { help, inGame, instructions, interruptGame, leaveGame, paused, playing, seedGames } from "./play"
import { clearRecords } from "./records"
import { enteringInitials, finishInitials, gameOver, highScores, openScores } from "./scores"
import { Screen, goHome, showCleared, visit } from "./screens"
import { selfTest } from "./self-test"
import { backToSettings, changeSetting, confirmReset, locked, openSettings, settings } from "./settings"
import { DEFAULT_SETTINGS } from "./settings.data"

/** In the order of `Screen`. */
const SCENES: Scene[] = [
  menu,
  instructions,
  playing,
  paused,
  help,
  enteringInitials,
  gameOver,
  highScores,
  settings,
  locked,
  settings,
  confirmReset,
  calibration,
  selfTest,
  demo,
  fault,
]

const DIRECTIONS = Button.Up | Button.Down | Button.Left | Button.Right
const REPEAT_DELAY = 20
const REPEAT_INTERVAL = 6
const TICKS_TO_DEMO = 30 * TICKS_PER_SECOND
const TICKS_TO_HOME = 120 * TICKS_PER_SECOND

let ticks = 0
let ticksToRepeat = 0
let idleTicks = 0
let lastScore = 0

export function bootConsole(entropy: number): void {
  state.fillAt(0, At.End, 0)
  state.blitAt(At.Settings, DEFAULT_SETTINGS, 0, DEFAULT_SETTINGS.length)
  ticks = 0
  idleTicks = 0
  seedGames(entropy)
  clearRecords()
  goHome()
}

function readButtons(held: number, tapped: number): void {
  const pressed = (held & ~state[At.Held]) | tapped
  let repeated = pressed
  if (pressed) ticksToRepeat = REPEAT_DELAY
  else if (held && --ticksToRepeat <= 0) {
    ticksToRepeat = REPEAT_INTERVAL
    repeated = held & DIRECTIONS
  }
  state[At.Held] = held | tapped
  state[At.Pressed] = pressed
  state[At.Repeated] = repeated
}

/** Puts away whatever is open without losing its score or initials. */
function closeScreen(): void {
  if (inGame()) leaveGame()
  else if (state[At.Screen] === Screen.Initials) finishInitials()
}

/** Opens a screen for the dashboard. Anything that cannot be opened from outside leads to the menu. */
export function openScreen(screen: Screen, game: number): void {
  closeScreen()
  idleTicks = 0
  if (screen === Screen.Instructions && game < games.length) openGame(game)
  else if (screen === Screen.Scores && game < games.length) openScores(game, 0)
  else if (screen === Screen.Settings || screen === Screen.Calibration || screen === Screen.SelfTest)
    openSettings(screen)
  else goHome()
}

function goBack(screen: Screen): void {
  if (screen === Screen.Playing || screen === Screen.Help) interruptGame(Screen.Paused)
  else if (screen === Screen.Initials) finishInitials()
  else if (screen >= Screen.Parts && screen <= Screen.SelfTest && !state[Setting.Locked]) backToSettings()
  else if (screen === Screen.Scores) showCleared(Screen.Menu, games.length)
  else if (screen === Screen.Settings || screen === Screen.Locked) showCleared(Screen.Menu, games.length + 1)
  else if (screen !== Screen.Menu) openScreen(Screen.Menu, 0)
}

/** A screen left alone goes home. A game does so only at a locked booth, and the self-test never does. */
function idle(screen: Screen): void {
  idleTicks = 0
  if (screen === Screen.Menu) startDemo()
  else if (inGame() ? state[Setting.Locked] : screen !== Screen.SelfTest) openScreen(Screen.Menu, 0)
}

/** Advances by a sixtieth of a second. `tapped` buttons went down since the last tick, however briefly. */
export function tick(held: number, tapped: number): void {
  const screen: Screen = state[At.Screen]
  ticks = (ticks + 1) & 0xffff
  state.setAt(At.Tick, "u16", ticks)
  visit.age++
  if (state[At.Score] !== lastScore) idleTicks = 0
  lastScore = state[At.Score]
  // A game's frame is the tightest, and on most of its ticks nothing is pressed.
  if (
    screen === Screen.Playing &&
    !((held & ~state[At.Held]) | tapped | state[At.Pointer]) &&
    ++idleTicks < TICKS_TO_HOME
  ) {
    if (state[At.Held]) readButtons(held, 0)
    return playing.update()
  }

  const touched = held || tapped || state[At.Pointer] === Pointer.Clicked
  readButtons(screen === Screen.Demo && !touched ? recordedButtons() : held, tapped)
  const pressed = state[At.Pressed]

  // A button that is stuck down is no sign of a player, though a rising score is.
  if (pressed || state[At.Pointer]) idleTicks = 0
  if (pressed & Button.Press && !state[Setting.Locked])
    changeSetting(Setting.Music, state[Setting.Music] ? 0 : 1)
  if (screen !== Screen.Playing) {
    audio.music = undefined
    // The end screens keep the game's last lamps: red, after a crash.
    if (screen !== Screen.Initials && screen !== Screen.GameOver && screen !== Screen.Demo)
      state[At.Lamps] = Lamp.Yellow
  }

  if (screen === Screen.Demo && touched) showCleared(Screen.Menu, 0)
  else if (pressed & Button.B || (screen === Screen.Calibration && state[At.Request] === Request.Finish))
    goBack(screen)
  else if (++idleTicks > (screen === Screen.Menu ? TICKS_TO_DEMO : TICKS_TO_HOME)) idle(screen)
  else SCENES[screen].update()
}

/** Brings the screen up to date with `state`, and returns the strips that changed. */
export function draw(): number {
  const fresh = state[At.Repaint] !== shown[At.Repaint]
  longFrame.underWay = fresh
  const touched = SCENES[state[At.Screen]].draw(fresh)
  shown.blitAt(0, state, 0, At.Settings)
  return fresh ? ALL_STRIPS : touched
}
