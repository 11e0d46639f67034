import { html, nothing, type TemplateResult } from "lit"
import { customElement, query } from "lit/decorators.js"
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import { board } from "../board/board"
import "../elements/bench-gallery"
import "../elements/bench-road"
import { KEY_GUIDE } from "../elements/control-pad"
import "../elements/mirror-screen"
import { PageElement } from "../elements/page-element"
import { datedName, download } from "../files"
import { attempt } from "../notices"
import type { Unsubscribe } from "../signal"

const SCREENSHOT_SCALE = 4

const VIRTUAL_PARTS = html`<section class="panel parts" aria-label="The virtual board's parts">
  <div class="stack">
    <bench-road></bench-road>
    <p class="hint">
      Drag the card to steer. Fire the laser with the pointer, or <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd>.
    </p>
  </div>
  <bench-gallery></bench-gallery>
</section>`

@customElement("screen-view")
export class ScreenView extends PageElement {
  @query(".bezel") private bezel!: HTMLElement
  @query("canvas") private canvas!: HTMLCanvasElement

  protected override subscriptions(): Unsubscribe[] {
    return [this.renderOn(board.changed)]
  }

  protected override render(): TemplateResult {
    const tools = html`<div class="row tools">
      <button ?hidden=${!document.fullscreenEnabled} @click=${() => attempt(() => this.project())}>
        Full screen
      </button>
      <button @click=${() => attempt(() => this.saveScreenshot())}>Screenshot</button>
    </div>`
    return html`<div class="stack projector">
      <section class="cabinet" aria-label="Live screen">
        <div class="bezel" tabindex="-1"><mirror-screen></mirror-screen></div>
        <control-pad .middle=${tools}></control-pad>
      </section>
      <section class="panel" aria-label="Keys">
        ${KEY_GUIDE}
        <p class="hint">A gamepad works too. In full screen, Esc leaves it: use the B key to go back.</p>
      </section>
      ${board.isVirtual ? VIRTUAL_PARTS : nothing}
    </div>`
  }

  private async project(): Promise<void> {
    await this.bezel.requestFullscreen()
    this.bezel.focus()
  }

  private async saveScreenshot(): Promise<void> {
    const large = new OffscreenCanvas(WIDTH * SCREENSHOT_SCALE, HEIGHT * SCREENSHOT_SCALE)
    const context = large.getContext("2d")!
    context.imageSmoothingEnabled = false
    context.drawImage(this.canvas, 0, 0, large.width, large.height)
    download(datedName("screen", "png"), await large.convertToBlob())
  }
}
