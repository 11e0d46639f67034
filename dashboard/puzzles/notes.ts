// The text beside the screen.
import { html, nothing, type TemplateResult } from "lit"
import { LEVELS, OVERVIEW } from "../../shared/games/brain/words"
import { lettering } from "../elements/lettering"
import type { Choice, Situation } from "./situation"

/** For each `Level`. */
const POINTER_TIPS = [
  "Click or tap a spot along the passage to walk there, or drag to lead the way. The arrow keys walk too.",
  "Click or tap the thing, or move the circle with the arrow keys and press Enter.",
  "Click or tap a colour, or choose with the arrow keys and press Enter. Left goes back a step of the reasoning.",
]
const PICKER_TIP = "Click or tap a level or one of its rounds, or choose with the arrow keys and press Enter."

export function situationPanel(situation: Situation, choose: (choice: Choice) => void): TemplateResult {
  const {
    level,
    round,
    status,
    mood,
    nearby,
    figures = [],
    clues = [],
    reasoning = [],
    choices = [],
  } = situation
  return html`<section class="panel" aria-label="This puzzle">
    <div class="row">
      <h2>${lettering(level === undefined ? "The Brain Game" : LEVELS[level].name)}</h2>
      <span class="hint">${round}</span>
    </div>
    <p class="puzzle-status ${mood ?? ""}" role="status">${status}</p>
    <p class="unseen" aria-live="polite">${nearby}</p>
    <dl class="gauges" ?hidden=${!figures.length}>
      ${figures.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <ul class="clues" aria-label="Clues" aria-live="polite" ?hidden=${!clues.length}>
      ${clues.map((clue) => html`<li>${clue}</li>`)}
    </ul>
    <div class="choices" ?hidden=${!choices.length}>
      ${choices.map(
        (choice) =>
          html`<button class=${choices.length === 1 ? "primary" : ""} @click=${() => choose(choice)}>
            ${choice.label} ${choice.note ? html`<span class="hint">${choice.note}</span>` : nothing}
          </button>`,
      )}
    </div>
    <ol class="reasoning" aria-label="Reasoning" aria-live="polite" ?hidden=${!reasoning.length}>
      ${reasoning.map((step) => html`<li>${step}</li>`)}
    </ol>
  </section>`
}

export function instructionsPanel({ level }: Situation): TemplateResult {
  const { instructions } = level === undefined ? OVERVIEW : LEVELS[level]
  return html`<section class="panel" aria-label="How to play">
    <h2>${lettering("How to play")}</h2>
    ${instructions.map((paragraph) => html`<p>${paragraph}</p>`)}
    <p class="hint">${level === undefined ? PICKER_TIP : POINTER_TIPS[level]}</p>
  </section>`
}
