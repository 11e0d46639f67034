// Keyboard, gamepad and touch, gathered into one set of held buttons.
import { Button } from "../../shared/engine/state"
import { everyAnimationFrame, listenTo, type Unsubscribe } from "../signal"

/** By position, so that neither Caps Lock nor the keyboard's language matters. */
const KEYS: Record<string, Button | undefined> = {
  ArrowUp: Button.Up,
  ArrowDown: Button.Down,
  ArrowLeft: Button.Left,
  ArrowRight: Button.Right,
  Enter: Button.A,
  NumpadEnter: Button.A,
  Space: Button.A,
  KeyA: Button.A,
  Escape: Button.B,
  Backspace: Button.B,
  KeyB: Button.B,
  KeyM: Button.Press,
}

/** By index in the standard gamepad layout. */
const PAD_BUTTONS: [number, Button][] = [
  [0, Button.A],
  [1, Button.B],
  [8, Button.Press],
  [9, Button.B],
  [12, Button.Up],
  [13, Button.Down],
  [14, Button.Left],
  [15, Button.Right],
]
const STICK_PUSHED = 0.5

function padButtons({ buttons, axes: [x, y] }: Gamepad): number {
  let held = 0
  for (const [index, button] of PAD_BUTTONS) if (buttons[index]?.pressed) held |= button
  if (Math.abs(x) > STICK_PUSHED) held |= x < 0 ? Button.Left : Button.Right
  if (Math.abs(y) > STICK_PUSHED) held |= y < 0 ? Button.Up : Button.Down
  return held
}

/** Whether the focused control, or a shortcut of the browser's, has first claim on a key. */
function isSpokenFor({ target, code, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true
  if (!(target instanceof Element)) return false
  if (target.closest("dialog, select, textarea, input[type=text], input[type=number]")) return true
  if (code.startsWith("Arrow")) return target.matches("input[type=range], input[type=radio]")
  return /Enter|Space/.test(code) && target.matches("a, button, input, summary")
}

export class Controls {
  held = 0
  private readonly sources = new Map<string, number>()

  constructor(private readonly onChange: (held: number, pressed: number) => void) {}

  /** Sets what one key, finger or gamepad holds down. */
  set(source: string, buttons: number): void {
    this.sources.set(source, buttons)
    const before = this.held
    this.held = [...this.sources.values()].reduce((all, some) => all | some)
    if (this.held !== before) this.onChange(this.held, this.held & ~before)
  }

  listen(): Unsubscribe[] {
    const releaseAll = (): void => this.sources.forEach((_, source) => this.set(source, 0))
    return [
      listenTo("keydown", (event) => {
        const button = KEYS[event.code]
        if (!button || isSpokenFor(event)) return
        event.preventDefault()
        this.set(event.code, button)
      }),
      listenTo("keyup", ({ code }) => this.set(code, 0)),
      listenTo("blur", releaseAll),
      everyAnimationFrame(() => {
        const pads = (navigator.getGamepads?.() ?? []).filter((pad) => !!pad)
        this.set(
          "gamepad",
          pads.reduce((held, pad) => held | padButtons(pad), 0),
        )
      }),
      releaseAll,
    ]
  }
}
