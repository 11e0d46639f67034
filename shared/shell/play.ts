// A game's life: its instructions, play, the pause menu, and the end.
import { audio, playSound } from "../engine/audio"
import { drawPicture } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { Colour } from "../engine/screen"
import { At, Button, Request, progress, state } from "../engine/state"
import { INITIALS, PROGRESS_AT, PROGRESS_BYTES, TABLE_ROWS } from "../protocol/saves"
import { Bytes, imul } from "../runtime"
import { List, chosen, drawList } from "./list"
import { changed, confirmed, drawHint, drawPage, nudge } from "./page"
import { enterScore, gameRecords, initials, loadBest, loadTable } from "./records"
import { Screen, show, showCleared } from "./screens"
import { PICTURE_X, PICTURE_Y, drawPictureFrame } from "./side-picture"
import { GAME_OVER_SOUND, HIGH_SCORE_SOUND } from "./sounds.data"

/** Where the end screens keep the new score's row, counted from 1, and the initials being entered. */
export const PLACE_AT = At.Live
export const INITIALS_AT = At.Live + 1

const PAUSE_LIST: List = {
  labels: ["Resume", "Instructions", "Restart", "End game"],
  x: 4,
  top: 48,
  width: 124,
}

/** Copies of the current game's fields, which spare each frame the lookups. */
export let gameIgnoresCard = false
let updateGame: Scene["update"]
let music: Bytes | undefined

let seed = 0

export function seedGames(entropy: number): void {
  seed = entropy
}

export function beginGame(on: Screen, gameSeed: number): void {
  showCleared(on, 0)
  state.setAt(At.Score, "u16", 0)
  loadBest()
  const game = games[state[At.Game]]
  gameIgnoresCard = game.ignoresCard === true
  updateGame = game.update
  music = game.music
  game.start(gameSeed)
}

export function startGame(): void {
  progress.blitAt(0, gameRecords[state[At.Game]], PROGRESS_AT, PROGRESS_BYTES)
  seed = imul(seed ^ state.getAt(At.Tick, "u16"), 0x2c9277b5) ^ 0x3779b1
  beginGame(Screen.Playing, seed & 0x7fffffff)
}

function keepProgress(): void {
  gameRecords[state[At.Game]].blitAt(PROGRESS_AT, progress, 0, PROGRESS_BYTES)
}

export function interruptGame(on: Screen): void {
  keepProgress()
  show(on, 0)
}

function resumeGame(): void {
  show(Screen.Playing, 0)
  const resume = games[state[At.Game]].resume
  if (resume) resume()
}

export function inGame(): boolean {
  return state[At.Screen] >= Screen.Playing && state[At.Screen] <= Screen.Help
}

/** However a game is left, its score counts. Returns the score's row. */
export function leaveGame(): number {
  keepProgress()
  state[At.Plays] = (state[At.Plays] + 1) & 0xff
  return enterScore()
}

function finishGame(): void {
  const row = leaveGame()
  showCleared(row < TABLE_ROWS ? Screen.Initials : Screen.GameOver, 0)
  state[PLACE_AT] = row + 1
  state.blitAt(INITIALS_AT, initials, 0, INITIALS)
  loadTable()
  playSound(row === 0 ? HIGH_SCORE_SOUND : GAME_OVER_SOUND)
}

function drawInstructions(hint: string): void {
  const game = games[state[At.Game]]
  drawPage(game.title, hint)
  drawPicture(game.instructions(), 0, 26)
}

export const instructions: Scene = {
  update: () => {
    const count = games[state[At.Game]].modes.length
    if (count > 1) state[At.Mode] = (state[At.Mode] + nudge(Button.Left, Button.Right) + count) % count
    if (confirmed()) startGame()
  },
  draw: (fresh) => {
    if (!fresh && !changed(At.Mode)) return 0
    const modes = games[state[At.Game]].modes
    if (fresh)
      drawInstructions(modes.length > 1 ? "                   A Start    B Back" : "A Start    B Back")
    return modes.length > 1 ? drawHint(`< ${modes[state[At.Mode]]} >`, 8, 16, Colour.Yellow) : 0
  },
}

export const playing: Scene = {
  update: () => {
    audio.music = music
    updateGame()
    const request: Request = state[At.Request]
    if (request === Request.Finish) finishGame()
    else if (request === Request.Instructions) interruptGame(Screen.Help)
  },
  draw: (fresh) => games[state[At.Game]].draw(fresh),
}

export const paused: Scene = {
  update: () => {
    if (!chosen(PAUSE_LIST.labels.length)) return
    const row = state[At.Cursor]
    if (row === 0) resumeGame()
    else if (row === 1) show(Screen.Help, 0)
    else if (row === 3) finishGame()
    else {
      leaveGame()
      startGame()
    }
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("PAUSED", "A Choose    B Quit to the menu")
      drawPictureFrame()
      drawPicture(games[state[At.Game]].cover, PICTURE_X, PICTURE_Y)
    }
    return drawList(PAUSE_LIST, fresh)
  },
}

export const help: Scene = {
  update: () => {
    if (confirmed()) resumeGame()
  },
  draw: (fresh) => {
    if (fresh) drawInstructions("A Play    B Pause")
    return 0
  },
}
