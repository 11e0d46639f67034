// The top five: after a game, while it is signed, and from the menu.
import { drawCentred, drawPicture, drawText } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { Colour, screen, strips } from "../engine/screen"
import { At, Button, TICKS_PER_SECOND, shown, state } from "../engine/state"
import { INITIALS, ROW_BYTES, TABLE_ROWS } from "../protocol/saves"
import { ARROWS } from "./art.data"
import { changed, confirmed, drawPage, nudge } from "./page"
import { INITIALS_AT, PLACE_AT, startGame } from "./play"
import { initials, loadTable, signRow } from "./records"
import { Screen, show, showCleared, visit } from "./screens"

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789."
const PANEL_X = 112
const PANEL_WIDTH = 120
const PANEL_CENTRE = PANEL_X + PANEL_WIDTH / 2
/** A player who is still hammering the buttons must not skip the result. */
const DEAF_TICKS = TICKS_PER_SECOND / 3

function drawPanel(heading: string): void {
  screen.fillRect(PANEL_X, 31, PANEL_WIDTH, 87, Colour.Black)
  drawCentred(heading, PANEL_CENTRE, 35, Colour.Cyan, 1)
}

function drawTable(): void {
  drawPanel(games[state[At.Game]].modes[state[At.Mode]])
  for (let row = 0; row < TABLE_ROWS; row++) {
    const at = At.Rare + row * ROW_BYTES
    const score = state.getAt(at + INITIALS, "u16")
    const name = score ? String.fromCharCode(state[at], state[at + 1], state[at + 2]) : "---"
    const colour = row + 1 === state[PLACE_AT] ? Colour.Yellow : score ? Colour.White : Colour.Slate
    const points = score ? `${score}` : ""
    drawText(`${row + 1}  ${name}`, PANEL_X + 12, 50 + row * 13, colour, 1)
    drawText(points, PANEL_X + PANEL_WIDTH - 12 - points.length * 6, 50 + row * 13, colour, 1)
  }
}

function drawResult(hint: string): void {
  drawPage(state[PLACE_AT] === 1 ? "NEW HIGH SCORE!" : "GAME OVER", hint)
  drawCentred("SCORE", 56, 38, Colour.Cyan, 1)
  drawCentred(`${state.getAt(At.Score, "u16")}`, 56, 50, Colour.White, 2)
  drawCentred("HIGH SCORE", 56, 81, Colour.Cyan, 1)
  drawCentred(`${state.getAt(At.Best, "u16")}`, 56, 93, Colour.Yellow, 2)
}

export const enteringInitials: Scene = {
  update: () => {
    if (!state[At.Repeated] || visit.age < DEAF_TICKS) return
    const at = INITIALS_AT + state[At.Cursor]
    const letter = ALPHABET.indexOf(String.fromCharCode(state[at])) + nudge(Button.Up, Button.Down)
    state[at] = ALPHABET.charCodeAt((letter + ALPHABET.length) % ALPHABET.length)
    initials.blitAt(0, state, INITIALS_AT, INITIALS)

    const next = state[At.Cursor] + nudge(Button.Left, Button.Right)
    state[At.Cursor] = Math.max(0, Math.min(next, INITIALS - 1))
    if (!confirmed()) return
    if (next < INITIALS - 1) state[At.Cursor]++
    else finishInitials()
  },
  draw: (fresh) => {
    if (fresh) {
      drawResult("Up/down Change letter    A Next")
      drawPanel("Your initials")
    } else if (!changed(At.Cursor) && state.getAt(INITIALS_AT, "i32") === shown.getAt(INITIALS_AT, "i32"))
      return 0
    let touched = 0
    for (let slot = 0; slot < INITIALS; slot++) {
      const selected = slot === state[At.Cursor]
      if (!fresh && selected === (slot === shown[At.Cursor]) && !changed(INITIALS_AT + slot)) continue
      const x = PANEL_X + 16 + slot * 32
      const letter = String.fromCharCode(state[INITIALS_AT + slot])
      screen.fillRect(x, 58, 23, 42, Colour.Black)
      screen.fillRect(x, 66, 23, 26, selected ? Colour.Yellow : Colour.Slate)
      drawText(letter, x + 6, 72, selected ? Colour.Black : Colour.White, 2)
      if (selected) drawPicture(ARROWS, x, 58)
      touched |= strips(x, 23)
    }
    return touched
  },
}

export function finishInitials(): void {
  signRow(state[PLACE_AT] - 1)
  loadTable()
  show(Screen.GameOver, 0)
}

export const gameOver: Scene = {
  update: () => {
    if (visit.age >= DEAF_TICKS && confirmed()) startGame()
  },
  draw: (fresh) => {
    if (fresh) {
      drawResult("A Play again    B Menu")
      drawTable()
    }
    return 0
  },
}

export function openScores(game: number, mode: number): void {
  state[At.Game] = game
  state[At.Mode] = mode
  showCleared(Screen.Scores, 0)
  loadTable()
}

export const highScores: Scene = {
  update: () => {
    const step = nudge(Button.Left | Button.Up, Button.Right | Button.Down | Button.A)
    if (!step) return
    const mode = state[At.Mode] + step
    const neighbour = (state[At.Game] + step + games.length) % games.length
    if (mode >= 0 && mode < games[state[At.Game]].modes.length) openScores(state[At.Game], mode)
    else openScores(neighbour, step > 0 ? 0 : games[neighbour].modes.length - 1)
  },
  draw: (fresh) => {
    if (fresh) {
      const game = games[state[At.Game]]
      drawPage(game.title, "< More tables >    B Menu")
      drawPicture(game.cover, 8, 38)
      drawTable()
    }
    return 0
  },
}
