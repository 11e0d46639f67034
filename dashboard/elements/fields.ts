import { html, type TemplateResult } from "lit"

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const changed = ({ target }: { target: HTMLInputElement }): void => set(target.checked)
  return html`<label class="check"
    ><input type="checkbox" .checked=${checked} @change=${changed} /> ${label}</label
  >`
}

export interface Slider {
  label: string
  value: number
  /** The value in words. */
  text: string
  min: number
  max: number
  step: number
  set(value: number): void
}

export function slider({ label, value, text, min, max, step, set }: Slider): TemplateResult {
  return html`<label class="setting">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .valueAsNumber=${value}
      aria-valuetext=${text}
      @input=${({ target }: { target: HTMLInputElement }) => set(target.valueAsNumber)}
    />
    <span aria-hidden="true">${text}</span>
  </label>`
}

export function choice(
  label: string,
  options: string[],
  chosen: string,
  set: (option: string) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${({ target }: { target: HTMLSelectElement }) => set(target.value)}
  >
    ${options.map((option) => html`<option .selected=${option === chosen} value=${option}>${option}</option>`)}
  </select>`
}
