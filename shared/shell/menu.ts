import { drawPicture } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { Colour, strips } from "../engine/screen"
import { At, SWEEP_STEPS, Setting, shown, state } from "../engine/state"
import { Bytes } from "../runtime"
import { BULBS, SCORES_COVER, SETTINGS_COVER } from "./art.data"
import { LIST_TOP, chosen, drawList, drawPictureFrame, drawSidePicture, listIsStill, sweepStep } from "./list"
import { changed, drawHint, drawPage } from "./page"
import { openScores } from "./scores"
import { Screen, showCleared, visit } from "./screens"
import { openSettings } from "./settings"

const BULB_TICKS = 30
const RIGHT_BULBS_X = 177
/** The phase of the chasing lights: 1 for the left row, 2 for the right. */
const BULBS_AT = At.Live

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

function coverOf(row: number): Bytes {
  return row < games.length ? games[row].cover : row === games.length ? SCORES_COVER : SETTINGS_COVER
}

function drawBulbs(side: number, x: number, fresh: boolean): number {
  if (!fresh && !((state[BULBS_AT] ^ shown[BULBS_AT]) & side)) return 0
  drawPicture(BULBS[state[BULBS_AT] & side ? 1 : 0], x, 14)
  return strips(x, 54)
}

export const menu: Scene = {
  update: () => {
    // The rows of lights take a frame each, and stand still while the list has the LCD.
    const beat = visit.age % BULB_TICKS
    if (beat < 2 && !state[At.Repeated] && sweepStep(state) === SWEEP_STEPS) state[BULBS_AT] ^= 1 << beat
    if (!chosen(games.length + 2)) return
    const row = state[At.Cursor]
    if (row < games.length) openGame(row)
    else if (row === games.length) openScores(0, 0)
    else openSettings(Screen.Settings)
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("SIDESHOW", "A Choose    Press stick: music    ")
      drawPictureFrame()
    }
    let touched = 0
    if (fresh || changed(BULBS_AT)) touched = drawBulbs(1, 9, fresh) | drawBulbs(2, RIGHT_BULBS_X, fresh)
    if (!fresh && listIsStill()) return touched
    if (fresh || changed(At.Revision))
      touched |= drawHint(state[Setting.Music] ? "on " : "off", 204, 3, Colour.White)
    const top = LIST_TOP + Math.max(0, 5 - games.length) * 6
    return touched | drawList(menuRows(), 4, top, 128, fresh) | drawSidePicture(coverOf, fresh)
  },
}
