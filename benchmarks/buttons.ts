// From a button's pin going low to the end of the LCD write that shows it.
import { games } from "../shared/engine/game"
import { BACK_Y, Drive, LANE_WIDTH, ROAD_X } from "../shared/games/drive/layout"
import { LIST_ROWS, LIST_TOP, ROW_HEIGHT } from "../shared/shell/list"
import { Screen } from "../shared/shell/screens"
import { FRAME_MICROS, percentile } from "../simulator/frame-meter"
import type { ButtonName } from "../simulator/parts/buttons"
import { LCD_WIDTH } from "../simulator/parts/lcd"
import { noiseLevel } from "../simulator/parts/road"
import type { Start } from "../toolchain/start-board"
import { type Rig, beginGame, openScreen, startRig } from "./rig"
import type { Row } from "./row"

interface Control {
  name: string
  button: ButtonName
  open(rig: Rig): void
  /** The indices of pixels that nothing but the button changes. */
  watched: number[]
  /** False once something else may have changed them, so that the press does not count. */
  isSound?(rig: Rig): boolean
}

const PRESSES = 40
const HOLD_MILLIS = 50
const REST_MILLIS = 100

/** The margin in which a list's highlight begins. */
const LIST_EDGE = Array.from({ length: LIST_ROWS * ROW_HEIGHT }, (_, y) => (LIST_TOP + y) * LCD_WIDTH + 5)

const list = (name: string, screen: Screen): Control => ({
  name,
  button: "down",
  open: (rig) => openScreen(rig, screen),
  watched: LIST_EDGE,
})

const DRIVE: Control = {
  name: "drive",
  button: "up",
  open(rig) {
    // A false lane change would move the car too.
    rig.board.road.noise = noiseLevel(0)
    beginGame(rig, "drive", 1)
    // Up overrides down, so the car comes back to the same place after each press.
    rig.board.buttons.set("down", true)
    rig.board.run(100)
    rig.board.until(() => !rig.mirror.state[Drive.Countdown])
  },
  watched: Array.from({ length: 18 }, (_, row) => (BACK_Y + 3 + row) * LCD_WIDTH + ROAD_X + LANE_WIDTH + 6),
  isSound: ({ mirror }) => mirror.screen() === Screen.Playing && !mirror.state[Drive.Crash],
}

/** A press that shows nothing while it is watched takes for ever. */
function timePress({ board }: Rig, button: ButtonName, watched: number[], delayMicros: number): number {
  const { core, lcd, buttons } = board
  const pressMicros = core.now() + delayMicros
  const before = lcd.pixels.slice()
  let millis = Infinity
  core.at(pressMicros, () => buttons.set(button, true))
  core.at(pressMicros + HOLD_MILLIS * 1000, () => buttons.set(button, false))
  const stop = lcd.onWrite(({ micros }) => {
    if (millis < Infinity) return
    const { pixels } = lcd
    if (watched.some((index) => pixels[index] !== before[index])) millis = (micros - pressMicros) / 1000
  })
  core.runUntil(pressMicros + (HOLD_MILLIS + REST_MILLIS) * 1000)
  stop()
  return millis
}

function timePresses(rig: Rig, control: Control): number[] {
  const times: number[] = []
  let isOpen = false
  for (let attempt = 0; times.length < PRESSES; attempt++) {
    if (attempt > 3 * PRESSES) throw new Error(`Too few presses could be timed in "${control.name}".`)
    if (!isOpen) control.open(rig)
    // The presses fall evenly over the phases of a frame.
    const phase = (times.length / PRESSES) * FRAME_MICROS
    const delay = FRAME_MICROS - (rig.board.core.now() % FRAME_MICROS) + phase
    const millis = timePress(rig, control.button, control.watched, delay)
    isOpen = control.isSound?.(rig) !== false
    if (!isOpen) continue
    if (millis <= 0) throw new Error(`The watched pixels of "${control.name}" changed with no press.`)
    times.push(millis)
  }
  return times
}

export async function measureButtons(start: Start): Promise<Row[]> {
  const controls = [list("menu", Screen.Menu), list("settings", Screen.Settings)]
  if (games.some(({ id }) => id === "drive")) controls.unshift(DRIVE)
  const rows: Row[] = []
  for (const control of controls) {
    const times = timePresses(await startRig(start), control)
    const note = `median ${percentile(times, 0.5).toFixed(1)} ms, ${times.length} presses`
    const value = percentile(times, 0.95)
    rows.push({ name: `Button to pixel, p95: ${control.name}`, value, unit: "ms", atMost: 35, note })
  }
  return rows
}
