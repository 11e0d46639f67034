import { html, nothing, type TemplateResult } from "lit"
import { customElement, state } from "lit/decorators.js"
import { describeProgress, fractionDone, type OnProgress, type Progress } from "../../flash/progress"
import type { Runtime } from "../../flash/runtime-file"
import { RUNTIMES, runtimeUrl } from "../../flash/runtimes"
import type { Wiring } from "../../wiring/wiring"
import { board } from "../board/board"
import { downloadUf2, installByBootloader, readRuntime, update } from "../board/install"
import { fileButton } from "../files"
import { WIRINGS } from "../firmware"
import { attempt } from "../notices"
import { listenTo, Signal, type Unsubscribe } from "../signal"
import { choice } from "./fields"
import { lettering } from "./lettering"
import { PageElement } from "./page-element"

// Outside the element, since a job carries on while the user looks at another view.
let progress: Progress | undefined
const progressed = new Signal()

function setProgress(next: Progress | undefined): void {
  progress = next
  progressed.emit()
}

async function runJob(job: (onProgress: OnProgress) => Promise<string | void>): Promise<void> {
  const stopGuarding = listenTo("beforeunload", (event) => event.preventDefault())
  setProgress({ state: "connecting" })
  await attempt(() => job(setProgress))
  setProgress(undefined)
  stopGuarding()
}

function renderProgress(now: Progress): TemplateResult {
  return html`<label
    >${describeProgress(now)}…<progress value=${fractionDone(now) ?? nothing}></progress
  ></label>`
}

@customElement("firmware-panel")
export class FirmwarePanel extends PageElement {
  @state() private chosen?: string
  @state() private runtime?: Runtime

  protected override subscriptions(): Unsubscribe[] {
    return [this.renderOn(board.changed), this.renderOn(progressed)]
  }

  protected override render(): TemplateResult {
    const names = WIRINGS.map(({ name }) => name)
    // Another protocol may keep the name elsewhere.
    const reported = board.lastHello?.compatible
      ? board.lastHello.board
      : names.find((name) => name === board.lastHello?.board)
    const wiring = WIRINGS.find(({ name }) => name === (this.chosen ?? reported)) ?? WIRINGS[0]
    const isCustom = !this.chosen && !!reported && !names.includes(reported)
    const lacksBoard = board.isVirtual && wiring !== WIRINGS[0]
    const hint = lacksBoard
      ? "The virtual board is a Pico. Connect your own to update it."
      : isCustom
        ? `This board has a wiring of its own, ${reported}: update it with "sideshow flash --board FILE".`
        : "Scores and settings are backed up first, and kept."
    return html`<section class="panel">
      <div class="row">
        <h2>${lettering("Firmware")}</h2>
        ${choice("Wiring", names, wiring.name, (name) => (this.chosen = name))}
      </div>
      <p>${wiring.description}.</p>
      <button
        class="primary"
        ?disabled=${!!progress || lacksBoard || isCustom}
        @click=${() => runJob((onProgress) => update(wiring, onProgress))}
      >
        Update over USB
      </button>
      <div role="status">${progress ? renderProgress(progress) : html`<p class="hint">${hint}</p>`}</div>
      <h3>A new board</h3>
      ${this.renderFirstInstall(wiring)}
    </section>`
  }

  private renderFirstInstall(wiring: Wiring): TemplateResult {
    const { file, format } = RUNTIMES[wiring.runtime]
    const runtime = this.runtime?.name === wiring.runtime ? this.runtime : undefined
    const choose = (picked: File): void =>
      void attempt(async () => void (this.runtime = await readRuntime(wiring, picked)))
    const pico = html`<li>
        <button ?disabled=${!runtime} @click=${() => runtime && attempt(() => downloadUf2(wiring, runtime))}>
          Save the UF2
        </button>
      </li>
      <li>Hold BOOTSEL as you plug the Pico in, and copy the UF2 to its drive, RPI-RP2.</li>
      <li>Press Connect, then Update over USB.</li>`
    const install = (): unknown =>
      runtime && runJob((onProgress) => installByBootloader(wiring, runtime, onProgress))
    const esp32 = html`<li>Plug it in. On an S3, hold BOOT as you do.</li>
      <li><button ?disabled=${!runtime || !!progress} @click=${install}>Install</button></li>`
    return html`<ol class="steps">
        <li>Download DeviceScript's runtime: <a href=${runtimeUrl(wiring.runtime)}>${file}</a></li>
        <li>${fileButton("Choose that file", `.${format}`, choose)} ${runtime ? "✓ Checked" : nothing}</li>
        ${format === "uf2" ? pico : esp32}
      </ol>
      <p class="hint"><code>npx sideshow flash</code> does all this in one step.</p>`
  }
}
