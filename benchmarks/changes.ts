// How long a new screen takes to appear, and whether a short tap survives the wait.
import { games } from "../shared/engine/game"
import { Setting } from "../shared/engine/state"
import { Screen } from "../shared/shell/screens"
import { FRAME_MICROS, type Frame, onFrame } from "../simulator/frame-meter"
import type { ButtonName } from "../simulator/parts/buttons"
import type { Start } from "../toolchain/start-board"
import { type Rig, awaitScreen, openScreen, startRig } from "./rig"
import type { Row } from "./row"
import type { Workload } from "./workload"

interface Trial {
  lost: boolean
  frameMillis: number
}

const TAP_MILLIS = 20
const TAP_STEP_MILLIS = 3
/** Time for the mirror to show a change. */
const SETTLE_MILLIS = 200

/**
 * The longest wait for a screen while `action` runs. The unluckiest press comes just after a frame has read
 * the buttons, so it is from the start of one frame to the last pixel of the next. If `action` presses
 * during a long frame, such as the last screen's, the wait is from that press, and a tick at least.
 */
function longestChange(name: string, { board, mirror }: Rig, action: () => void): Row {
  const { core, buttons } = board
  const { set } = buttons
  const row: Row = { name: `Changing screens: ${name}`, value: 0, unit: "ms", atMost: 100 }
  let [pressMicros, waitMicros] = [0, 0]
  buttons.set = (button, down): void => {
    if (down) pressMicros = core.now()
    set(button, down)
  }
  const stop = onFrame(board, ({ busyMicros, periodMicros }) => {
    const [wait, drawing] = [waitMicros / 1000, busyMicros / 1000]
    if (wait + drawing > row.value) {
      row.value = wait + drawing
      const parts = `${wait.toFixed(0)} ms to the next frame, and ${drawing.toFixed(0)} ms to draw`
      core.at(core.now() + 80_000, () => (row.note = `${parts} ${Screen[mirror.screen()]}`))
    }
    waitMicros = Math.min(periodMicros, Math.max(FRAME_MICROS, core.now() - pressMicros))
  })
  board.run(40)
  action()
  stop()
  buttons.set = set
  board.run(SETTLE_MILLIS)
  return row
}

/**
 * Presses `button` as a frame starts, and `afterMillis` into that frame taps the stick, which switches the
 * music on any screen. Returns whether it did, and how long the frame took.
 */
function tapDuring({ board, mirror }: Rig, button: ButtonName, afterMillis: number): Trial {
  const { core, buttons } = board
  const music = mirror.state[Setting.Music]
  const frames: Frame[] = []
  function hold(name: ButtonName, fromMillis: number, millis: number): void {
    core.at(core.now() + fromMillis * 1000, () => buttons.set(name, true))
    core.at(core.now() + (fromMillis + millis) * 1000, () => buttons.set(name, false))
  }
  const stop = onFrame(board, (frame) => {
    if (frames.push(frame) > 1) return
    hold(button, 0, 50)
    hold("press", afterMillis, TAP_MILLIS)
  })
  board.run(afterMillis + SETTLE_MILLIS)
  board.until(() => frames.length > 8)
  stop()
  return { lost: mirror.state[Setting.Music] === music, frameMillis: frames[1].busyMicros / 1000 }
}

/** Moves the tap through the whole of the repaints that `buttons` cause in turn. `open` is called before each turn. */
function sweepTaps(rig: Rig, buttons: ButtonName[], open = (): void => {}): Trial[] {
  const trials: Trial[] = []
  const longest = (): number => Math.max(...trials.map(({ frameMillis }) => frameMillis))
  for (let after = 1; trials.length === 0 || after < longest(); after += TAP_STEP_MILLIS) {
    open()
    for (const button of buttons) trials.push(tapDuring(rig, button, after))
  }
  return trials
}

/** Every one of the console's screens that a game does not lead to. */
function tourConsole(rig: Rig): void {
  for (const screen of [Screen.Settings, Screen.Calibration, Screen.SelfTest, Screen.Menu])
    openScreen(rig, screen)
  openScreen(rig, Screen.Scores)
  for (let table = games.flatMap(({ modes }) => modes).length; table > 0; table--) rig.board.tap("right")
}

/** From play to the pause menu, the instructions, play again, and the end of the game. */
function tourGame(rig: Rig): void {
  for (const button of ["b", "down", "a", "a", "b", "up", "a"] as const) rig.board.tap(button)
  rig.board.run(SETTLE_MILLIS)
  if (rig.mirror.screen() === Screen.Initials) rig.board.tap("b")
  awaitScreen(rig, Screen.GameOver)
}

/** `workloads` are those of the games. Each is opened, paused, resumed and ended. */
export async function measureChanges(start: Start, workloads: Workload[]): Promise<Row[]> {
  const rig = await startRig(start)
  const consoleRow = longestChange("the console", rig, () => tourConsole(rig))
  const gameRows = workloads.map((workload) =>
    longestChange(workload.name, rig, () => {
      workload.open(rig)
      tourGame(rig)
    }),
  )

  const times = gameRows.map(({ value }) => value)
  const slowest = workloads[times.indexOf(Math.max(...times))]
  openScreen(rig, Screen.Scores)
  const trials = sweepTaps(rig, ["right"])
  openScreen(rig, Screen.Menu)
  trials.push(...sweepTaps(rig, ["a", "b"]))
  trials.push(
    ...sweepTaps(rig, ["b", "a"], () => rig.mirror.screen() === Screen.Playing || slowest.open(rig)),
  )
  const longest = Math.max(...trials.map(({ frameMillis }) => frameMillis))

  return [
    consoleRow,
    ...gameRows,
    {
      name: `Taps of ${TAP_MILLIS} ms lost while screens change`,
      value: trials.filter(({ lost }) => lost).length,
      unit: "",
      atMost: 0,
      note: `of ${trials.length}, in repaints of up to ${longest.toFixed(0)} ms`,
    },
  ]
}
