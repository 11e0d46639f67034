import { html, svg, type TemplateResult } from "lit"
import { customElement } from "lit/decorators.js"
import { Setting } from "../../shared/engine/state"
import { board } from "../board/board"
import type { Unsubscribe } from "../signal"
import { virtualBoard } from "../virtual/virtual-board"
import { pointOn } from "./lcd-canvas"
import { PageElement } from "./page-element"

// The picture's unit is a millimetre, and the sensor's face is at x = 0.
const LEFT = -28
const WIDTH = 244
const HEIGHT = 58
const NEAREST_MM = 20
const FARTHEST_MM = 205
const LANE_WIDTH_MM = 70
const KEY_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -5,
  ArrowDown: -5,
  ArrowRight: 5,
  ArrowUp: 5,
}

const SONAR = svg`
  <rect x="-22" y="7" width="12" height="44" rx="2" fill="#1f7fd6" stroke="#10101c" />
  <path d="M-28 23h6M-28 27h6M-28 31h6M-28 35h6" stroke="#4a4f66" stroke-width="1.5" />
  ${[11, 33].map(
    (y) => svg`<rect x="-13" y=${y} width="13" height="14" rx="1.5" fill="#c9cfe2" stroke="#10101c" />
      <path d="M-3 ${y + 1}v12" stroke="#4a4f66" stroke-width="2" />`,
  )}`

const LANE_NAMES = ["LEFT", "MIDDLE", "RIGHT"]

/** Whether the virtual board has been calibrated with its right lane nearest the sensor. */
export const isRoadReversed = (): boolean => board.isVirtual && board.state?.[Setting.Reversed] === 1

const road = (): TemplateResult => svg`
  <rect width="210" height=${HEIGHT} fill="#3a3e55" />
  <path d="M1 0v58M209 0v58" stroke="#ffd93f" stroke-width="1.5" />
  <path d="M70 2v58M140 2v58" stroke="#f8f4e8" stroke-width="1.5" stroke-dasharray="7 5" />
  ${(isRoadReversed() ? LANE_NAMES.toReversed() : LANE_NAMES).map((name, lane) => svg`<text x=${(lane + 0.5) * LANE_WIDTH_MM} y="55">${name}</text>`)}`

const CARD = svg`
  <rect x="-9" y="8" width="22" height="39" rx="3" fill="#10101c" opacity="0.4" />
  <rect x="-11" y="5" width="22" height="39" rx="3" fill="#f8f4e8" stroke="#10101c" />
  <path d="M-7 13h14v6H-7zM-7 30h14v6H-7z" fill="#10101c" />
  <rect x="-5.5" y="9" width="11" height="31" rx="4" fill="#e43b44" />
  <path d="M-4 18h8l-1 4h-6zM-3.5 31h7v3h-7z" fill="#4fd8e0" />`

function moveCard(mm: number): void {
  virtualBoard.arrange({ cardMm: Math.round(Math.min(Math.max(mm, NEAREST_MM), FARTHEST_MM)) })
}

function drag(event: PointerEvent): void {
  const road = event.currentTarget as Element
  if (event.type === "pointerdown") road.setPointerCapture(event.pointerId)
  if (road.hasPointerCapture(event.pointerId)) moveCard(LEFT + pointOn(event, WIDTH, HEIGHT).x)
}

function nudge(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.code]
  if (!step) return
  event.preventDefault()
  moveCard(virtualBoard.surroundings.cardMm + step)
}

/** The sonar and its road, seen from above, with a card to drag. */
@customElement("bench-road")
export class BenchRoad extends PageElement {
  protected override subscriptions(): Unsubscribe[] {
    return [this.renderOn(virtualBoard.changed)]
  }

  protected override render(): TemplateResult {
    const { surroundings, outputs } = virtualBoard
    const cardMm = outputs.recording?.cardMm ?? surroundings.cardMm
    const { steeringSensor, cardLifted } = surroundings
    const pings = Array.from(
      { length: steeringSensor ? Math.min(cardMm - 12, 200) / 12 : 0 },
      (_, ping) => ping,
    )
    // Dragging must not take the focus, or the arrow keys would leave the game.
    return html`<svg
      viewBox="${LEFT} 0 ${WIDTH} ${HEIGHT}"
      role="slider"
      tabindex="0"
      aria-label="The card's distance from the sensor"
      aria-valuemin=${NEAREST_MM}
      aria-valuemax=${FARTHEST_MM}
      aria-valuenow=${surroundings.cardMm}
      aria-valuetext="${surroundings.cardMm} mm"
      @mousedown=${(event: Event) => event.preventDefault()}
      @pointerdown=${drag}
      @pointermove=${drag}
      @keydown=${nudge}
    >
      ${road()}
      <g opacity=${steeringSensor ? 1 : 0.3}>${SONAR}</g>
      <path
        d=${pings.map((ping) => `M${6 + ping * 12} 19q4 7 0 14`).join("")}
        fill="none"
        stroke="#4fd8e0"
        opacity="0.6"
      />
      <g
        transform="translate(${cardMm}) ${cardLifted ? "rotate(25 0 25)" : ""}"
        opacity=${cardLifted ? 0.5 : 1}
      >
        ${CARD}
      </g>
    </svg>`
  }
}
