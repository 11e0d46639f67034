import { html, nothing, type TemplateResult } from "lit"
import { customElement, query } from "lit/decorators.js"
import { board } from "../board/board"
import "../elements/bench-gallery"
import "../elements/bench-road"
import { KEY_GUIDE } from "../elements/control-pad"
import { checkbox, slider } from "../elements/fields"
import { lcdCanvas } from "../elements/lcd-canvas"
import { lettering } from "../elements/lettering"
import { PageElement } from "../elements/page-element"
import type { Unsubscribe } from "../signal"
import { speaker } from "../virtual/speaker"
import { virtualBoard } from "../virtual/virtual-board"

const NOISE_NAMES = ["None", "Ordinary", "Bad", "Awful"]
const LAMP_ORDER = ["red", "yellow", "green"] as const

function roadPanel(): TemplateResult {
  const { steeringSensor, secondSensor, secondCardMm, cardLifted, noise } = virtualBoard.surroundings
  const { recording } = virtualBoard.outputs
  const secondCard = slider({
    label: "Second card",
    value: secondCardMm,
    text: `${secondCardMm} mm`,
    min: 40,
    max: 200,
    step: 5,
    set: (mm) => virtualBoard.arrange({ secondCardMm: mm }),
  })
  return html`<section class="panel">
    <div class="row">
      <h2>${lettering("Road")}</h2>
      ${checkbox("Sonar plugged in", steeringSensor, (on) => virtualBoard.plug({ steeringSensor: on }))}
    </div>
    <p class="hint">
      ${recording ? `Playing ${recording.name}: ${recording.percent}%` : "Drag the card to steer, or press left and right."}
    </p>
    ${slider({
      label: "Echo noise",
      value: noise,
      text: NOISE_NAMES[Math.ceil(noise)],
      min: 0,
      max: 3,
      step: 0.25,
      set: (level) => virtualBoard.arrange({ noise: level }),
    })}
    <div class="row">
      ${checkbox("Tilt the card", cardLifted, (on) => virtualBoard.arrange({ cardLifted: on }))}
      ${checkbox("Second sonar", secondSensor, (on) => virtualBoard.plug({ secondSensor: on }))}
    </div>
    ${secondSensor ? secondCard : nothing}
  </section>`
}

function galleryPanel(): TemplateResult {
  const { gallery, daylightLux, lampsOn } = virtualBoard.surroundings
  return html`<section class="panel">
    <div class="row">
      <h2>${lettering("Gallery")}</h2>
      ${checkbox("Targets plugged in", gallery, (on) => virtualBoard.plug({ gallery: on }))}
    </div>
    <bench-gallery></bench-gallery>
    <p class="hint">Press on a target to fire, or use keys 1 to 3.</p>
    ${slider({
      label: "Daylight",
      value: Math.log10(daylightLux),
      text: `${Math.round(daylightLux)} lux`,
      min: 0,
      max: 4,
      step: 0.1,
      set: (power) => virtualBoard.arrange({ daylightLux: 10 ** power }),
    })}
    <div class="row">
      ${checkbox("Room lights", lampsOn, (on) => virtualBoard.arrange({ lampsOn: on }))}
      <button class="end" @click=${() => virtualBoard.post({ type: "shadow" })}>Cast a shadow</button>
    </div>
  </section>`
}

/** The virtual board with all its parts. What it shows comes from the pins, not from the link. */
@customElement("bench-view")
export class BenchView extends PageElement {
  @query("canvas") private canvas!: HTMLCanvasElement | null
  private readonly road = html`<bench-road></bench-road>`

  protected override subscriptions(): Unsubscribe[] {
    return [
      this.renderOn(virtualBoard.changed),
      this.renderOn(board.changed),
      virtualBoard.pictures.listen(() => this.paint()),
    ]
  }

  protected override firstUpdated(): void {
    this.paint()
  }

  protected override render(): TemplateResult {
    const { lamps } = virtualBoard.outputs
    const lit = LAMP_ORDER.filter((colour) => lamps[colour])
    const note = html`<p class="notice">
      <span
        >The bench is always the virtual board. Your own is on the <a href="#screen">Screen page</a>.</span
      >
    </p>`
    return html`${board.isVirtual ? nothing : note}
      <div class="columns bench">
        <section class="cabinet" aria-label="The virtual board">
          <div class="bezel">
            <div class="glass">
              ${lcdCanvas("The virtual board's LCD", () => (board.isVirtual ? board.link : undefined))}
            </div>
            <div class="lamps" role="img" aria-label="Lamps lit: ${lit.join(", ") || "none"}">
              ${LAMP_ORDER.map((colour) => html`<i class="${colour} ${lamps[colour] ? "lit" : ""}"></i>`)}
            </div>
          </div>
          <control-pad pins .middle=${this.road}></control-pad>
        </section>
        <div class="stack">${galleryPanel()} ${roadPanel()}</div>
        <section class="panel" aria-label="Keys and sound">
          ${KEY_GUIDE}
          <div class="row">
            <p class="hint">This is the Pico's own bytecode, at the Pico's speed.</p>
            <span class="end">${checkbox("Sound", speaker.isOn, (on) => (speaker.isOn = on))}</span>
            <button @click=${() => virtualBoard.powerOn()}>Reset</button>
          </div>
        </section>
      </div>`
  }

  private paint(): void {
    if (virtualBoard.picture) this.canvas?.getContext("2d")?.putImageData(virtualBoard.picture, 0, 0)
  }
}
