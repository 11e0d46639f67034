// How long a new screen takes to appear, and whether a short tap survives the wait.
import { games } from "../shared/engine/game"
import { Setting } from "../shared/engine/state"
import { Screen } from "../shared/shell/screens"
import { type Frame, onFrame } from "../simulator/frame-meter"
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
 * the buttons, so it is from the start of one frame to the last pixel of the next.
 */
function longestChange({ board }: Rig, action: () => void): number {
  let previous: Frame | undefined
  let longest = 0
  const stop = onFrame(board, (frame) => {
    longest = Math.max(longest, (previous?.periodMicros ?? 0) + frame.busyMicros)
    previous = frame
  })
  board.run(40)
  action()
  board.run(40)
  stop()
  return longest / 1000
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
  const times = new Map([["the console", longestChange(rig, () => tourConsole(rig))]])
  for (const workload of workloads) {
    const millis = longestChange(rig, () => {
      workload.open(rig)
      tourGame(rig)
    })
    times.set(workload.name, millis)
  }

  const [slowest] = workloads.toSorted((a, b) => (times.get(b.name) ?? 0) - (times.get(a.name) ?? 0))
  openScreen(rig, Screen.Scores)
  const trials = sweepTaps(rig, ["right"])
  openScreen(rig, Screen.Menu)
  trials.push(...sweepTaps(rig, ["a", "b"]))
  trials.push(
    ...sweepTaps(rig, ["b", "a"], () => rig.mirror.screen() === Screen.Playing || slowest.open(rig)),
  )
  const longest = Math.max(...trials.map(({ frameMillis }) => frameMillis))

  return [
    ...[...times].map(([name, value]) => ({
      name: `Changing screens: ${name}`,
      value,
      unit: "ms",
      atMost: 100,
    })),
    {
      name: `Taps of ${TAP_MILLIS} ms lost while screens change`,
      value: trials.filter(({ lost }) => lost).length,
      unit: "",
      atMost: 0,
      note: `of ${trials.length}, in repaints of up to ${longest.toFixed(0)} ms`,
    },
  ]
}
