import { html, type TemplateResult } from "lit"
import { SMALL_FONT } from "../../shared/engine/font.data"
import { FIRST_GLYPH, GLYPH_WIDTH } from "../../shared/engine/picture-format"

const CAPITAL_HEIGHT = 7

function outline(text: string): string {
  let path = ""
  for (let x = 0; x < text.length * GLYPH_WIDTH; x++) {
    const glyph = text.charCodeAt(Math.floor(x / GLYPH_WIDTH)) - FIRST_GLYPH
    const column = SMALL_FONT[glyph * GLYPH_WIDTH + (x % GLYPH_WIDTH)]
    for (let y = 0; y < CAPITAL_HEIGHT; y++) if (column & (1 << y)) path += `M${x} ${y}h1.5v1h-1.5z`
  }
  return path
}

/** A heading in the LCD's own font, which screen readers get as plain text. */
export function lettering(text: string): TemplateResult {
  return html`<svg
      class="lettering"
      viewBox="0 0 ${text.length * GLYPH_WIDTH} ${CAPITAL_HEIGHT}"
      aria-hidden="true"
    >
      <path d=${outline(text.toUpperCase())} /></svg
    ><span class="unseen">${text}</span>`
}
