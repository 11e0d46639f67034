import { drawPicture } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { Colour, strips } from "../engine/screen"
import { At, SWEEP_STEPS, Setting, shown, state } from "../engine/state"
import { Bytes } from "../runtime"
import { BULBS, SCORES_COVER, SETTINGS_COVER } from "./art.data"
import { LIST_TOP, List, chosen, drawList } from "./list"
import { drawHint, drawPage } from "./page"
import { openScores } from "./scores"
import { Screen, showCleared, visit } from "./screens"
import { openSettings } from "./settings"
import { SHARES_LEFT_AT, advancePicture, drawPictureFrame, drawSidePicture } from "./side-picture"

const BULB_TICKS = 30
const RIGHT_BULBS_X = 177
/** The phase of the chasing lights: 1 for the left row, 2 for the right. */
const BULBS_AT = SHARES_LEFT_AT + 1

const list: List = { labels: [], x: 4, top: LIST_TOP, width: 124 }
let covers: Bytes[]

/** Games add themselves as their modules load, so they cannot be listed until the menu is first drawn. */
function listGames(): void {
  list.labels = games.map((game) => game.title)
  list.labels.push("High scores", "Settings")
  list.top = LIST_TOP + Math.max(0, 5 - games.length) * 6
  covers = games.map((game) => game.cover)
  covers.push(SCORES_COVER, SETTINGS_COVER)
}

export function openGame(game: number): void {
  state[At.Game] = game
  state[At.Mode] = 0
  showCleared(Screen.Instructions, 0)
}

function drawBulbs(side: number, x: number, fresh: boolean): number {
  if (!fresh && !((state[BULBS_AT] ^ shown[BULBS_AT]) & side)) return 0
  drawPicture(BULBS[state[BULBS_AT] & side ? 1 : 0], x, 14)
  return strips(x, 54)
}

export const menu: Scene = {
  update: () => {
    const pressed = chosen(games.length + 2)
    // The rows of lights take a frame each, and stand still while a move has the LCD.
    const beat = visit.age % BULB_TICKS
    if (beat < 2 && !state[SHARES_LEFT_AT] && (state[At.Sweep] & SWEEP_STEPS) === SWEEP_STEPS)
      state[BULBS_AT] ^= 1 << beat
    advancePicture()
    if (!pressed) return
    const row = state[At.Cursor]
    if (row < games.length) openGame(row)
    else if (row === games.length) openScores(0, 0)
    else openSettings(Screen.Settings)
  },
  draw: (fresh) => {
    if (fresh) {
      if (!covers) listGames()
      drawPage("SIDESHOW", "A Choose    Press stick: music    ")
      drawPictureFrame()
    }
    let touched = 0
    if (fresh || state[BULBS_AT] !== shown[BULBS_AT])
      touched = drawBulbs(1, 9, fresh) | drawBulbs(2, RIGHT_BULBS_X, fresh)
    if (fresh || state[At.Revision] !== shown[At.Revision])
      touched |= drawHint(state[Setting.Music] ? "on " : "off", 204, 3, Colour.White)
    return touched | drawList(list, fresh) | drawSidePicture(covers, fresh)
  },
}
