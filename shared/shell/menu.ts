import { drawPicture } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { Colour, screen, strips } from "../engine/screen"
import { At, Setting, shown, state } from "../engine/state"
import { BULBS, SCORES_COVER, SETTINGS_COVER } from "./art.data"
import { LIST_TOP, changed, chosen, drawHint, drawList, drawPage } from "./page"
import { openScores } from "./scores"
import { Screen, showCleared } from "./screens"
import { openSettings } from "./settings"

const COVER_X = 140
const BULB_TICKS = 32

let rows: string[] = []

/** Games add themselves as their modules load, so the rows cannot be listed any earlier. */
function menuRows(): string[] {
  if (!rows.length) {
    rows = games.map((game) => game.title)
    rows.push("High scores", "Settings")
  }
  return rows
}

export function openGame(game: number): void {
  state[At.Game] = game
  state[At.Mode] = 0
  showCleared(Screen.Instructions, 0)
}

export const menu: Scene = {
  update: () => {
    if (!chosen(games.length + 2)) return
    const row = state[At.Cursor]
    if (row < games.length) openGame(row)
    else if (row === games.length) openScores(0, 0)
    else openSettings(Screen.Settings)
  },
  draw: (fresh) => {
    let touched = 0
    if (fresh) {
      drawPage("SIDESHOW", "")
      screen.fillRect(COVER_X - 2, 36, 100, 76, Colour.White)
    }
    if (fresh || changed(At.Revision)) {
      drawHint(`A Choose    Press stick: music ${state[Setting.Music] ? "on " : "off"}`)
      touched = strips(0, 240)
    }
    if (fresh || changed(At.Cursor)) {
      const extra = state[At.Cursor] - games.length
      screen.fillRect(COVER_X, 38, 96, 72, Colour.Navy)
      drawPicture(
        extra < 0 ? games[state[At.Cursor]].cover : extra ? SETTINGS_COVER : SCORES_COVER,
        COVER_X,
        38,
      )
      touched |= strips(COVER_X, 96)
    }
    if (fresh || (state[At.Tick] ^ shown[At.Tick]) & BULB_TICKS) {
      const bulbs = BULBS[state[At.Tick] & BULB_TICKS ? 1 : 0]
      drawPicture(bulbs, 9, 14)
      drawPicture(bulbs, 177, 14)
      touched |= strips(9, 54) | strips(177, 54)
    }
    return touched | drawList(menuRows(), 4, LIST_TOP + Math.max(0, 5 - games.length) * 6, 128, fresh)
  },
}
