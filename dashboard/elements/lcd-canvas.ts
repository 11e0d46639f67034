import { html, type TemplateResult } from "lit"
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import type { BoardLink } from "../../link/board-link"
import { fireThroughScreen } from "../virtual/screen-laser"

/** Where a pointer is on an element that is `width` by `height` in its own units. */
export function pointOn(event: MouseEvent, width: number, height: number): { x: number; y: number } {
  const box = (event.currentTarget as Element).getBoundingClientRect()
  const within = (fraction: number): number => Math.min(Math.max(fraction, 0), 0.9999)
  return {
    x: within((event.clientX - box.left) / box.width) * width,
    y: within((event.clientY - box.top) / box.height) * height,
  }
}

/** A canvas of the LCD's size, which passes the pointer on to the board. */
export function lcdCanvas(label: string, link: () => BoardLink | undefined): TemplateResult {
  const point = (event: PointerEvent): void => {
    const { x, y } = pointOn(event, WIDTH, HEIGHT)
    const clicked = event.type === "pointerdown" && event.button === 0
    link()?.point(Math.floor(x), Math.floor(y), clicked)
    if (clicked) fireThroughScreen(x, y)
  }
  return html`<canvas
    class="lcd"
    width=${WIDTH}
    height=${HEIGHT}
    role="img"
    aria-label=${label}
    @pointermove=${point}
    @pointerdown=${point}
  ></canvas>`
}
