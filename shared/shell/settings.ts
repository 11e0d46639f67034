import { drawPicture } from "../engine/draw"
import { Scene } from "../engine/game"
import { ALL_STRIPS } from "../engine/screen"
import { At, Button, Setting, TRIM_CENTRE, state } from "../engine/state"
import { LOCKED_PAGE, RESET_PAGE } from "./art.data"
import { LIST_TOP, changed, chosen, drawHint, drawList, drawPage, nudge } from "./page"
import { eraseScores } from "./records"
import { Screen, showCleared } from "./screens"
import { SETTING_HINTS, SETTING_LABELS, SETTING_TARGETS } from "./settings.data"

const RESET_ROWS = ["No, keep them", "Yes, erase them"]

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

function isTrim(at: number): boolean {
  return at >= Setting.Trim && at < Setting.Flipped
}

function valueOf(row: number): string {
  const at = SETTING_TARGETS[row]
  if (at < At.Settings) return ">"
  if (isTrim(at)) return `< ${state[at] - TRIM_CENTRE} >`
  if (!state[at]) return "Off"
  return at >= Setting.UseSensor && at <= Setting.UseGallery ? "Auto" : "On"
}

export const settings: Scene = {
  update: () => {
    const pressed = chosen(SETTING_LABELS.length)
    const at = SETTING_TARGETS[state[At.Cursor]]
    // The servo being adjusted stands up, so that the change can be seen.
    state[At.Raised] = at >= Setting.Trim ? 1 << ((at - Setting.Trim) % 3) : 0
    if (at < At.Settings) {
      if (pressed) showCleared(at, 0)
      return
    }
    const step = nudge(Button.Left, Button.Right)
    if (!step && !pressed) return
    changeSetting(
      at,
      isTrim(at) ? Math.max(0, Math.min(state[at] + step, TRIM_CENTRE * 2)) : state[at] ? 0 : 1,
    )
  },
  draw: (fresh) => {
    const hint = SETTING_HINTS[state[At.Cursor]]
    // The music can be switched from any row, so a new revision repaints its row as well.
    if (fresh || changed(At.Revision)) {
      drawPage("SETTINGS", hint)
      fresh = true
    } else if (changed(At.Cursor)) drawHint(hint)
    return drawList(SETTING_LABELS, 16, LIST_TOP, 208, fresh, valueOf) ? ALL_STRIPS : 0
  },
}

export const locked: Scene = {
  update: () => {},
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
    if (!chosen(RESET_ROWS.length)) return
    if (state[At.Cursor]) eraseScores()
    backToSettings()
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("RESET SCORES", "A Choose    B Back")
      drawPicture(RESET_PAGE, 0, 0)
    }
    return drawList(RESET_ROWS, 64, 78, 112, fresh)
  },
}
