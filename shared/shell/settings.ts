import { drawPicture } from "../engine/draw"
import { Scene } from "../engine/game"
import { At, Button, Setting, TRIM_CENTRE, state } from "../engine/state"
import { LOCKED_PAGE, RESET_PAGE } from "./art.data"
import { LIST_ROWS, LIST_TOP, List, chosen, drawList } from "./list"
import { drawPage, nudge } from "./page"
import { eraseScores } from "./records"
import { Screen, showCleared } from "./screens"
import { SETTING_LABELS, SETTING_NOTES, SETTING_TARGETS } from "./settings.data"
import { advancePicture, drawSidePicture } from "./side-picture"

const RESET_LIST: List = { labels: ["No, keep them", "Yes, erase them"], x: 68, top: 78, width: 108 }

/** Opens the settings or one of their screens, unless they are locked. Holding left gets past the lock. */
export function openSettings(screen: Screen): void {
  showCleared(state[Setting.Locked] && !(state[At.Held] & Button.Left) ? Screen.Locked : screen, 0)
}

/** Returns to the row that opened the current screen. */
export function backToSettings(): void {
  showCleared(Screen.Settings, SETTING_TARGETS.indexOf(state[At.Screen], 0))
}

/** Settings are mirrored with the rare part, but changing one needs no fresh screen. */
export function changeSetting(at: number, value: number): void {
  state[at] = value
  state[At.Revision] = (state[At.Revision] + 1) & 0xff
}

/** From a servo's trim to its direction. */
const TO_FLIPPED = Setting.Flipped - Setting.Trim

function valueAt(row: number): string {
  const at = SETTING_TARGETS[row]
  if (at < At.Settings) return ">"
  if (at >= Setting.Trim) return `${state[at + TO_FLIPPED] ? "Rev " : ""}< ${state[at] - TRIM_CENTRE} >`
  if (!state[at]) return "Off"
  return at >= Setting.UseSensor && at <= Setting.UseGallery ? "Auto" : "On"
}

const SETTINGS_LIST: List = { labels: SETTING_LABELS, x: 2, top: LIST_TOP, width: 134, valueAt: valueAt }

export const settings: Scene = {
  update: () => {
    const pressed =
      state[At.Screen] === Screen.Parts ? chosen(SETTING_LABELS.length, LIST_ROWS) : chosen(LIST_ROWS)
    advancePicture()
    const at = SETTING_TARGETS[state[At.Cursor]]
    // The servo being adjusted stands up, so that the change can be seen.
    state[At.Raised] = at >= Setting.Trim ? 1 << (at - Setting.Trim) : 0
    if (at < At.Settings) {
      if (pressed) showCleared(at, at === Screen.Parts ? LIST_ROWS : 0)
      return
    }
    const step = nudge(Button.Left, Button.Right)
    if (at < Setting.Trim) {
      if (step || pressed) changeSetting(at, state[at] ? 0 : 1)
    } else if (pressed) changeSetting(at + TO_FLIPPED, state[at + TO_FLIPPED] ? 0 : 1)
    else if (step) changeSetting(at, Math.max(0, Math.min(state[at] + step, TRIM_CENTRE * 2)))
  },
  draw: (fresh) => {
    if (fresh)
      drawPage(state[At.Screen] === Screen.Parts ? "SENSORS, SERVOS" : "SETTINGS", "A Change    B Back")
    return drawList(SETTINGS_LIST, fresh) | drawSidePicture(SETTING_NOTES, fresh)
  },
}

export const locked: Scene = {
  update: () => {
    if (state[At.Pressed] & Button.A) openSettings(Screen.Settings)
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("SETTINGS LOCKED", "B Menu")
      drawPicture(LOCKED_PAGE, 0, 0)
    }
    return 0
  },
}

export const confirmReset: Scene = {
  update: () => {
    if (!chosen(RESET_LIST.labels.length)) return
    if (state[At.Cursor]) eraseScores()
    backToSettings()
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("RESET SCORES", "A Choose    B Back")
      drawPicture(RESET_PAGE, 0, 0)
    }
    return drawList(RESET_LIST, fresh)
  },
}
