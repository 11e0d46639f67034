import { html, nothing, type TemplateResult } from "lit"
import { viewOf } from "../../link/jacdac"
import { At, Button } from "../../shared/engine/state"
import { Calibration, LANE_COUNT } from "../../shared/sensing/calibration-layout"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import "../elements/bench-road"
import "../elements/control-pad"
import { lettering } from "../elements/lettering"
import "../elements/mirror-screen"

export const LANES = ["Left", "Middle", "Right"]

function guidance(screen: Screen | undefined, step: number): string {
  if (screen === Screen.Locked) return "The settings are locked. Unlock them as the screen says."
  if (screen !== Screen.Calibration) return "Fits the lane lines to your road, either way round."
  if (step === LANE_COUNT) return "The lane lines are set. Slide the card to try them."
  return `Hold the card in the ${LANES[step].toLowerCase()} lane, then press Measure.`
}

function renderMarks(state: Uint8Array, step: number): TemplateResult {
  const mark = (lane: number): string => `${viewOf(state).getUint16(Calibration.Marks + 2 * lane, true)} mm`
  return html`<ol class="marks">
    ${LANES.map(
      (name, lane) =>
        html`<li aria-current=${lane === step ? "step" : "false"}>
          ${name} <b>${lane < step ? mark(lane) : "–"}</b>
        </li>`,
    )}
  </ol>`
}

/** The board runs the calibration and judges each mark. This follows its steps. */
export function calibrationPanel(): TemplateResult {
  const { state, link } = board
  const isOpen = state?.[At.Screen] === Screen.Calibration
  const step = isOpen ? Math.min(state[Calibration.Step], LANE_COUNT) : 0
  const cancel = html`<button @click=${() => link?.open(Screen.Menu)}>Cancel</button>`
  const next = (): void =>
    isOpen && step < LANE_COUNT ? board.tap(Button.A) : link?.open(isOpen ? Screen.Menu : Screen.Calibration)
  return html`<section class="panel">
    <div class="row">
      <h2>${lettering("Calibrate")}</h2>
      ${isOpen && step < LANE_COUNT ? cancel : nothing}
      <button class="primary" ?disabled=${!board.isLive} @click=${next}>
        ${!isOpen ? "Start" : step < LANE_COUNT ? "Measure" : "Done"}
      </button>
    </div>
    <p class="hint" role="status">${guidance(state?.[At.Screen], step)}</p>
    ${isOpen ? renderMarks(state, step) : nothing}
    <div class="bezel"><mirror-screen></mirror-screen></div>
    ${board.isVirtual ? html`<bench-road></bench-road>` : nothing}
    <control-pad></control-pad>
  </section>`
}
