import { html, nothing, type TemplateResult } from "lit"
import { customElement } from "lit/decorators.js"
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import { At, Button, state } from "../../shared/engine/state"
import { Level } from "../../shared/games/brain/layout"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import "../elements/control-pad"
import { pointOn } from "../elements/lcd-canvas"
import "../elements/mirror-screen"
import { PageElement } from "../elements/page-element"
import { instructionsPanel, situationPanel } from "../puzzles/notes"
import "../puzzles/puzzles.css"
import { BRAIN_GAME, type Situation, isOpen, readSituation } from "../puzzles/situation"
import { HOME, type Spot, WHOLE_SCREEN, readSpots, spotAt } from "../puzzles/spots"
import type { Unsubscribe } from "../signal"

const ELSEWHERE: Situation = { status: "Three levels, generated and judged on the board" }

function click({ x, y, width, height }: Spot): void {
  board.link?.point(x + (width >> 1), y + (height >> 1), true)
}

function openGame(): void {
  board.link?.open(Screen.Instructions, BRAIN_GAME)
  board.tap(Button.A)
}

@customElement("puzzles-view")
export class PuzzlesView extends PageElement {
  private situation = ELSEWHERE
  private screen?: Screen
  private spots: Spot[] = []
  private pointer?: { x: number; y: number }

  protected override subscriptions(): Unsubscribe[] {
    return [board.changed.listen(() => this.follow()), board.frames.listen((frame) => this.follow(frame))]
  }

  /** Otherwise Enter would work the menu behind the curtain. */
  protected override updated(): void {
    if (document.activeElement?.matches("body, main"))
      this.querySelector<HTMLElement>(".curtain button")?.focus({ preventScroll: true })
  }

  private follow(frame?: Uint8Array): void {
    if (frame) state.set(frame)
    const open = frame && isOpen()
    const situation = open ? readSituation() : ELSEWHERE
    const screen = frame?.[At.Screen]
    if (frame && screen === this.screen && JSON.stringify(situation) === JSON.stringify(this.situation))
      return
    this.situation = situation
    this.screen = screen
    this.spots = open ? readSpots() : []
    this.requestUpdate()
  }

  private track(event: PointerEvent): void {
    const before = spotAt(this.spots, this.pointer)
    const isGone = event.type === "pointerleave"
    this.pointer = isGone ? undefined : pointOn(event, WIDTH, HEIGHT)
    const spot = spotAt(this.spots, this.pointer)
    if (spot === before) return
    // Dragging leads the walker from tile to tile.
    const isDrag = event.type === "pointermove" && event.buttons === 1
    if (isDrag && this.situation.level === Level.Maze && spot && spot !== HOME && spot !== WHOLE_SCREEN)
      click(spot)
    this.requestUpdate()
  }

  protected override render(): TemplateResult {
    const hovered = spotAt(this.spots, this.pointer)
    const tools = html`<div class="row tools">
      <button ?disabled=${!this.spots.includes(HOME)} @click=${() => click(HOME)}>All levels</button>
    </div>`
    return html`<div class="columns">
      <section class="cabinet" aria-label="Puzzle">
        <div class="bezel">
          <div
            class="glass ${hovered ? "clickable" : ""}"
            @pointerdown=${this.track}
            @pointermove=${this.track}
            @pointerleave=${this.track}
          >
            <mirror-screen></mirror-screen>
            ${hovered && hovered !== WHOLE_SCREEN ? this.halo(hovered) : nothing} ${this.cover()}
          </div>
        </div>
        <control-pad .middle=${tools}></control-pad>
      </section>
      <div class="stack">
        ${situationPanel(this.situation, ({ spot }) => (spot ? click(spot) : board.tap(Button.A)))}
        ${instructionsPanel(this.situation)}
      </div>
    </div>`
  }

  private halo({ x, y, width, height }: Spot): TemplateResult {
    const shape = this.situation.level === Level.Odd && y > 0 ? "round" : ""
    return html`<i
      class="halo ${shape}"
      style="--x: ${x}; --y: ${y}; --width: ${width}; --height: ${height}"
    ></i>`
  }

  /** The console's own screens take no clicks, so there the page takes them in its place. */
  private cover(): TemplateResult | typeof nothing {
    if (this.screen === undefined) return nothing
    if (this.situation === ELSEWHERE) {
      return html`<div class="curtain">
        <button class="primary" @click=${openGame}>Play the Brain Game</button>
      </div>`
    }
    if (this.screen !== Screen.Instructions && this.screen !== Screen.Help) return nothing
    return html`<div class="click-through" @pointerdown=${() => board.tap(Button.A)}></div>`
  }
}
