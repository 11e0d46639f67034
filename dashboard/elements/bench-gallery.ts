import { html, nothing, svg, type TemplateResult } from "lit"
import { customElement, state } from "lit/decorators.js"
import { listenTo, type Unsubscribe } from "../signal"
import { virtualBoard } from "../virtual/virtual-board"
import { pointOn } from "./lcd-canvas"
import { PageElement } from "./page-element"

const WIDTH = 240
const HEIGHT = 124
const TARGET_X = [48, 120, 192]
const TARGET_Y = 58
const HINGE_Y = 102
const RADIUS = 25
const LASER_KEYS = ["Digit1", "Digit2", "Digit3"]

const BACKDROP = svg`
  <rect width=${WIDTH} height=${HEIGHT} fill="#2f3170" />
  <path d="M0 62h240" stroke="#393c86" stroke-width="124" stroke-dasharray="12" />`

const FOREGROUND = svg`
  <path d="M0 ${HINGE_Y + 2}${"q10 -12 20 0".repeat(12)}v30H0z" fill="#1f7fd6" />
  <path d="M-10 ${HINGE_Y + 11}${"q10 -12 20 0".repeat(13)}v30H0z" fill="#4fd8e0" />
  ${Array.from(
    { length: 12 },
    (_, flag) =>
      svg`<path d="M${flag * 20} 0h20l-10 15z" fill=${["#e43b44", "#f8f4e8", "#ffd93f"][flag % 3]} />`,
  )}`

/** A target falls away from the player, so it flattens towards its hinge. */
function target(degrees: number, index: number): TemplateResult {
  const height = 0.2 + 0.8 * Math.sin((Math.max(degrees, 0) * Math.PI) / 180)
  const y = TARGET_Y - HINGE_Y
  return svg`<g class="target" transform="translate(${TARGET_X[index]} ${HINGE_Y}) scale(1 ${height})">
    <path d="M0 0V${y}" stroke="#8f563b" stroke-width="6" />
    <circle cy=${y} r=${RADIUS} fill="#e43b44" stroke="#10101c" stroke-width="1.5" />
    <circle cy=${y} r="15" fill="none" stroke="#f8f4e8" stroke-width="7" />
    <circle cy=${y} r="5" fill="#ffd93f" stroke="#10101c" />
  </g>`
}

/** The three targets. The pointer is the laser, and so are the keys 1, 2 and 3. */
@customElement("bench-gallery")
export class BenchGallery extends PageElement {
  @state() private dot?: { x: number; y: number }
  private lit?: number

  protected override subscriptions(): Unsubscribe[] {
    const key = ({ code, type, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const x = TARGET_X[LASER_KEYS.indexOf(code)]
      if (x)
        this.shine(type === "keydown" && !ctrlKey && !metaKey && !altKey ? { x, y: TARGET_Y } : undefined)
    }
    const off = (): void => this.shine(undefined)
    return [
      this.renderOn(virtualBoard.changed),
      listenTo("keydown", key),
      listenTo("keyup", key),
      listenTo("blur", off),
      off,
    ]
  }

  protected override render(): TemplateResult {
    const { targets } = virtualBoard.outputs
    const { gallery, lampsOn, daylightLux } = virtualBoard.surroundings
    const gloom = Math.max(0, 0.6 - Math.log10(daylightLux + (lampsOn ? 80 : 0)) * 0.28)
    const standing = targets.flatMap((degrees, index) => (degrees > 45 ? index + 1 : []))
    const point = (event: PointerEvent): void =>
      this.shine(
        event.buttons & 1 && event.type !== "pointerleave" ? pointOn(event, WIDTH, HEIGHT) : undefined,
      )
    return html`<svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      role="img"
      aria-label="The gallery. Standing: ${standing.join(", ") || "none"}"
      @pointerdown=${point}
      @pointermove=${point}
      @pointerup=${point}
      @pointerleave=${point}
    >
      ${BACKDROP}
      <g opacity=${gallery ? 1 : 0.25}>${targets.map(target)}</g>
      ${FOREGROUND}
      <rect width=${WIDTH} height=${HEIGHT} opacity=${gloom} />
      ${
        this.dot
          ? svg`<circle cx=${this.dot.x} cy=${this.dot.y} r="5" fill="#fff" stroke="#3fe05a" stroke-width="5" stroke-opacity="0.8" />`
          : nothing
      }
    </svg>`
  }

  private shine(dot: { x: number; y: number } | undefined): void {
    this.dot = dot
    const index = TARGET_X.findIndex((x) => dot && Math.hypot(dot.x - x, dot.y - TARGET_Y) <= RADIUS)
    const lit = index < 0 ? undefined : index
    if (lit !== this.lit) virtualBoard.post({ type: "laser", target: lit })
    this.lit = lit
  }
}
