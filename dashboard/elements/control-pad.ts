import { html, type TemplateResult } from "lit"
import { customElement, property } from "lit/decorators.js"
import { Button } from "../../shared/engine/state"
import { board } from "../board/board"
import { Controls } from "../board/controls"
import { listenTo, type Unsubscribe } from "../signal"
import { virtualBoard } from "../virtual/virtual-board"
import { isRoadReversed } from "./bench-road"
import { PageElement } from "./page-element"

/** The stick and buttons. While it is on the page, the keyboard and gamepads play too. */
@customElement("control-pad")
export class ControlPad extends PageElement {
  /** Works the virtual board's own switches instead of sending commands over the link. */
  @property({ type: Boolean }) pins = false
  /** Shown between the stick and the buttons. */
  @property({ attribute: false }) middle: unknown

  private readonly controls = new Controls((held, pressed) => {
    if (this.pins) virtualBoard.press(held)
    else board.link?.setButtons(held)
    // With a sensor the stick does not steer, but a player at a keyboard expects it to.
    if (this.pins || board.isVirtual) {
      const rightwards = isRoadReversed() ? -1 : 1
      if (pressed & Button.Left) virtualBoard.slideCard(-rightwards)
      if (pressed & Button.Right) virtualBoard.slideCard(rightwards)
    }
    this.requestUpdate()
  })

  protected override subscriptions(): Unsubscribe[] {
    // A button that was clicked would otherwise keep the focus, and take Enter away from the game.
    const giveFocusBack = ({ target, detail }: MouseEvent): void => {
      if (detail > 0 && target instanceof HTMLElement && target.matches("a, button, input")) target.blur()
    }
    return [...this.controls.listen(), listenTo("click", giveFocusBack)]
  }

  protected override render(): TemplateResult {
    return html`
      <div class="stick" role="group" aria-label="Stick">
        ${this.key(Button.Up, "▲", "Up", "up")} ${this.key(Button.Left, "◀\ufe0e", "Left", "left")}
        ${this.key(Button.Press, "♪", "Music on or off", "press")}
        ${this.key(Button.Right, "▶\ufe0e", "Right", "right")} ${this.key(Button.Down, "▼", "Down", "back")}
      </div>
      <div class="middle">${this.middle}</div>
      <div class="actions">
        <div>${this.key(Button.B, "B", "B")}<small aria-hidden="true">Esc</small></div>
        <div>${this.key(Button.A, "A", "A")}<small aria-hidden="true">Enter</small></div>
      </div>
    `
  }

  private key(button: Button, face: string, label: string, area = "auto"): TemplateResult {
    const press = (): void => this.controls.set(`touch ${label}`, button)
    const release = (): void => this.controls.set(`touch ${label}`, 0)
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    const tap = ({ detail }: MouseEvent): void => {
      if (detail > 0) return
      press()
      release()
    }
    return html`<button
      class=${this.controls.held & button ? "down" : ""}
      style="grid-area: ${area}"
      aria-label=${label}
      @pointerdown=${press}
      @pointerup=${release}
      @pointerleave=${release}
      @pointercancel=${release}
      @click=${tap}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${face}
    </button>`
  }
}

export const KEY_GUIDE = html`<dl class="key-guide">
  <div>
    <dt>Stick</dt>
    <dd><kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd></dd>
  </div>
  <div>
    <dt>A: choose</dt>
    <dd><kbd>Enter</kbd> <kbd>Space</kbd> or <kbd>A</kbd></dd>
  </div>
  <div>
    <dt>B: back, pause</dt>
    <dd><kbd>Esc</kbd> or <kbd>B</kbd></dd>
  </div>
  <div>
    <dt>Music</dt>
    <dd><kbd>M</kbd></dd>
  </div>
</dl>`
