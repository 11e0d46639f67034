import { box, element, label, picture, stroke } from "./svg"

// In millimetres. The sheet fits both A4 and Letter, lying on its long side.
const SHEET = { width: 265, height: 185 }
const ROAD = { x: 45, y: 24, width: 210, height: 120 }
const BLIND_MM = 20
const INK = "#1f2430"
const LANES = ["LEFT", "MIDDLE", "RIGHT"]

const lettering = (
  size: number,
  style: Record<string, string | number> = {},
): Record<string, string | number> => ({
  fill: INK,
  "font-size": size,
  ...style,
})
const CENTRED = { "text-anchor": "middle" }

function ruler(): string[] {
  const y = ROAD.y + ROAD.height + 3
  return Array.from({ length: ROAD.width / 10 + 1 }, (_, step) => {
    const x = ROAD.x + step * 10
    return stroke(`M${x} ${y}v2.5`, INK, 0.25) + label(x, y + 6, String(step * 10), lettering(2.8, CENTRED))
  })
}

function sensor(): string[] {
  const middle = ROAD.y + ROAD.height / 2
  const outline = { fill: "#fff", stroke: "#0b72c4", "stroke-width": 0.5, rx: 1 }
  return [
    box(ROAD.x - 16, middle - 22.5, 4, 45, outline),
    box(ROAD.x - 12, middle - 21, 12, 16, outline),
    box(ROAD.x - 12, middle + 5, 12, 16, outline),
    ...["Stand the", "sensor here,", "its face on", "the 0 line"].map((line, index) =>
      label(4, middle - 6 + index * 5, line, lettering(3.6)),
    ),
  ]
}

function lane(name: string, from: number, to: number): string[] {
  const x = ROAD.x + (from + to) / 2
  const middle = ROAD.y + ROAD.height / 2
  return [
    label(x, ROAD.y + 16, name, lettering(8, { ...CENTRED, "font-weight": "bold" })),
    stroke(`M${x} ${middle - 30}v60`, "#0b72c4", 1.2, { "stroke-linecap": "round" }),
    label(x, middle + 38, "card", lettering(3.6, { ...CENTRED, fill: "#0b72c4" })),
  ]
}

/** A road to print at its true size, with lane lines at the given distances from the sensor. */
export function roadPicture(laneLinesMm: number[]): string {
  const edges = [BLIND_MM, ...laneLinesMm, ROAD.width]
  const size = {
    width: `${SHEET.width}mm`,
    height: `${SHEET.height}mm`,
    viewBox: `0 0 ${SHEET.width} ${SHEET.height}`,
  }
  const kerb = (y: number): string =>
    stroke(`M${ROAD.x} ${y}h${ROAD.width}`, "#e8603c", 3, { "stroke-dasharray": "10 10" })
  return picture("A road for California Drive", size, [
    element("style", {}, "@page { size: landscape; margin: 5mm }"),
    box(0, 0, SHEET.width, SHEET.height, { fill: "#fff" }),
    label(ROAD.x, 15, "California Drive", lettering(10, { "font-weight": "bold" })),
    box(ROAD.x, ROAD.y, ROAD.width, ROAD.height, { fill: "#eef0f4" }),
    box(ROAD.x, ROAD.y, BLIND_MM, ROAD.height, { fill: "#fbe7c0" }),
    label(ROAD.x + BLIND_MM / 2, ROAD.y + 14, "too near", lettering(3.6, CENTRED)),
    kerb(ROAD.y - 1.5),
    kerb(ROAD.y + ROAD.height + 1.5),
    stroke(`M${ROAD.x} ${ROAD.y}v${ROAD.height}`, INK, 0.5),
    ...laneLinesMm.map((mm) =>
      stroke(`M${ROAD.x + mm} ${ROAD.y}v${ROAD.height}`, INK, 1.6, { "stroke-dasharray": "12 6" }),
    ),
    ...LANES.flatMap((name, index) => lane(name, edges[index], edges[index + 1])),
    ...sensor(),
    ...ruler(),
    ...[
      "Print at 100%, not “fit to page”, and check the millimetre scale above with a ruler.",
      "Hold a stiff card, at least 6 cm square, upright and facing the sensor. Slide it from lane to lane.",
      "Any other road works too: calibrate it in the settings.",
    ].map((line, index) => label(ROAD.x, 164 + index * 6, line, lettering(4))),
  ])
}
