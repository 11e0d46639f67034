import { html, nothing, type TemplateResult } from "lit"
import { customElement, query, state } from "lit/decorators.js"
import { usb, type Setback } from "../board/usb"
import { ways, type Way } from "../board/ways"
import type { Unsubscribe } from "../signal"
import { lettering } from "./lettering"
import { PageElement } from "./page-element"

const UNSUPPORTED = html`<p>
  This browser has neither Web Serial nor WebUSB. To connect a board, open this page in Chrome or Edge, from
  <code>localhost</code> or over HTTPS. The virtual board works here, in every view.
</p>`

@customElement("connect-help")
export class ConnectHelp extends PageElement {
  @state() private setback: Setback = {}
  @query("dialog") private dialog!: HTMLDialogElement

  protected override subscriptions(): Unsubscribe[] {
    const show = async (setback: Setback): Promise<void> => {
      this.setback = setback
      await this.updateComplete
      this.dialog.showModal()
    }
    return [usb.setbacks.listen((setback) => void show(setback))]
  }

  protected override render(): TemplateResult {
    const { way, problem } = this.setback
    const retry = (by: Way): TemplateResult =>
      html`<button class=${by === way ? "primary" : ""} @click=${() => usb.connect(by)}>
        ${by === way ? "Try again" : `Try with ${by.name}`}
      </button>`
    return html`<dialog aria-labelledby="help-title">
      <form method="dialog" class="panel">
        <h2 id="help-title">
          ${lettering(!way ? "No USB here" : problem ? "Cannot connect" : "Board not listed?")}
        </h2>
        ${problem ? html`<p><strong>${problem}</strong></p>` : nothing}
        ${way ? this.renderCures() : UNSUPPORTED}
        <div class="row">${way ? ways.map(retry) : nothing}<button>Close</button></div>
      </form>
    </dialog>`
  }

  private renderCures(): TemplateResult {
    return html`<ul>
      <li><b>Try another cable.</b> A charge-only cable powers a board but hides it.</li>
      <li>
        <b>A new Pico has no port yet.</b> Install Sideshow first, on the
        <a href="#board" @click=${() => this.dialog.close()}>Board page</a> or with
        <code>npx sideshow flash</code>. After that, plug it in without holding BOOTSEL.
      </li>
      <li><b>One program at a time.</b> Close other dashboard tabs, serial monitors and editors.</li>
      <li>
        <b>On Linux,</b> run <code>sudo usermod -aG dialout $USER</code> (<code>uucp</code> on Arch), then log
        out and in again.
      </li>
      <li><b>A classic ESP32</b> may need the driver for its USB chip: CP210x or CH340.</li>
    </ul>`
  }
}
