import { html, nothing, type TemplateResult } from "lit"
import { customElement, state } from "lit/decorators.js"
import { At, Setting, Steering } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import "../elements/bench-gallery"
import { choice } from "../elements/fields"
import { lettering } from "../elements/lettering"
import type { Plot } from "../elements/line-plot"
import "../elements/line-plot"
import { PageElement } from "../elements/page-element"
import { fileButton } from "../files"
import { calibrationPanel, LANES } from "../sensors/calibration-panel"
import { CHANNELS, recorder, trace } from "../sensors/recorder"
import { hasBit, raiseTarget } from "../sensors/targets"
import { SHOWN_SECONDS, TARGETS } from "../sensors/trace"
import type { Unsubscribe } from "../signal"
import { virtualBoard } from "../virtual/virtual-board"

const REFRESH_MILLIS = 66
const LEAST_TOP_MM = 250

const STEERING_TROUBLE: Record<number, string | undefined> = {
  [Steering.Absent]: "No sensor: the stick steers",
  [Steering.Lost]: "No card in sight",
  [Steering.Latched]: "The sensor is stuck: unplug it for a moment",
}

const DISTANCE: Plot = {
  description: "The raw and filtered distance over the last ten seconds, with the lane lines",
  height: 230,
  lines: [
    { label: "Raw", ink: "second", style: "dots" },
    { label: "Filtered", ink: "first" },
    { label: "Lane lines", ink: "guide", style: "dashes" },
    { ink: "guide", style: "dashes" },
  ],
  xUnit: " s",
  xRange: [-SHOWN_SECONDS, 0],
}

const LIGHT: Plot = {
  description: "The light on a target over the last ten seconds, with the level that counts as a hit",
  height: 140,
  lines: [
    { label: "Light", ink: "first" },
    { label: "Trigger", ink: "guide", style: "dashes" },
  ],
  xUnit: " s",
  xRange: [-SHOWN_SECONDS, 0],
}

function renderDistance(): TemplateResult {
  const state = board.state ?? new Uint8Array(At.End)
  const [near, far] = [state[Setting.NearLine] * 2, state[Setting.FarLine] * 2]
  // A stray echo from across the room is drawn at the top, so that it does not flatten the road.
  const top = Math.max(far + (far - near) * 1.5, LEAST_TOP_MM)
  const data = trace.columns(
    ({ rawMm }) => Math.min(rawMm, top) || null,
    ({ filteredMm }) => Math.min(filteredMm, top) || null,
    () => near,
    () => far,
  )
  const reading = `${LANES[state[At.Lane]]} lane, ${trace.samples.at(-1)?.filteredMm} mm`
  return html`<section class="panel">
    <div class="row">
      <h2>${lettering("Distance")}</h2>
      <span class="readout"
        >${board.state ? (STEERING_TROUBLE[state[At.Steering]] ?? reading) : "No board"}</span
      >
    </div>
    <line-plot .plot=${DISTANCE} .data=${data} .range=${[0, top]}></line-plot>
  </section>`
}

function renderLight(target: number): TemplateResult {
  const isRaised = hasBit(At.Raised, target)
  const trouble = !hasBit(At.Gallery, target)
    ? "Not attached"
    : hasBit(At.Saturated, target)
      ? "Too bright"
      : ""
  const action = isRaised ? "Lower" : "Raise"
  const data = trace.columns(
    ({ light }) => light[target],
    ({ trigger }) => trigger[target] || null,
  )
  // A lit room is near the top of the range, with its trigger just above.
  const dimmest = Math.min(...data[1].map((light) => light ?? 1), 1)
  const bottom = Math.max(Math.floor(dimmest * 5 - 0.25) / 5, 0)
  return html`<div>
    <div class="row">
      <h3>Target ${target + 1}</h3>
      <span class="hint">${trouble}</span>
      <button
        class="small"
        aria-label="${action} target ${target + 1}"
        ?disabled=${!board.isLive}
        @click=${() => (isRaised ? board.link?.open(Screen.Menu) : raiseTarget(target))}
      >
        ${action}
      </button>
    </div>
    <line-plot .plot=${LIGHT} .data=${data} .range=${[bottom, 1]}></line-plot>
  </div>`
}

@customElement("sensors-view")
export class SensorsView extends PageElement {
  @state() private channel = recorder.channel ?? CHANNELS[0]

  protected override subscriptions(): Unsubscribe[] {
    const timer = setInterval(() => this.requestUpdate(), REFRESH_MILLIS)
    let before: Screen | undefined
    // Attract mode hides the sensors.
    const keepAwake = ({ [At.Screen]: screen }: Uint8Array): void => {
      if (screen === Screen.Demo && before !== screen) board.link?.open(Screen.Menu)
      before = screen
    }
    return [() => clearInterval(timer), board.frames.listen(keepAwake)]
  }

  protected override render(): TemplateResult {
    return html`<div class="columns">
      <div class="stack">
        ${renderDistance()}
        <section class="panel">
          <h2>${lettering("Light")}</h2>
          <div class="lights">${TARGETS.map(renderLight)}</div>
        </section>
        ${this.renderRecording()}
      </div>
      <div class="stack">
        ${calibrationPanel()} ${board.isVirtual ? html`<bench-gallery></bench-gallery>` : nothing}
      </div>
    </div>`
  }

  private renderRecording(): TemplateResult {
    const playing = virtualBoard.outputs.recording
    const choose = (name: string): void =>
      void (this.channel = CHANNELS.find((channel) => channel.name === name)!)
    const stopPlaying = html`<button @click=${() => virtualBoard.play(undefined)}>
      Stop ${playing?.name} (${playing?.percent}%)
    </button>`
    const play = playing
      ? stopPlaying
      : fileButton("Play a file", ".csv,.txt,.tsv", (file) => virtualBoard.play(file))
    return html`<section class="panel">
      <div class="row">
        <h2>${lettering("Record")}</h2>
        ${choice(
          "What to record",
          CHANNELS.map(({ name }) => name),
          this.channel.name,
          choose,
        )}
        <button
          class="primary"
          @click=${() => (recorder.channel ? recorder.save() : recorder.start(this.channel))}
        >
          ${recorder.channel ? `Stop and save (${recorder.seconds} s)` : "Record"}
        </button>
        ${board.isVirtual ? play : nothing}
      </div>
      <p class="hint">
        Saves the CSV that <code>sideshow replay</code> reads. Drop such a file anywhere on this page to play
        it to the virtual board's sensor.
      </p>
    </section>`
  }
}
