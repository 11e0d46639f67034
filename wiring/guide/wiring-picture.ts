import { CHIPS } from "../chips"
import { connections } from "../connections"
import type { Wiring } from "../wiring"
import { circuits, pinName, pluggedOnParts, type Circuit, type Link } from "./circuits"
import { HEADERS, type Header } from "./headers"
import { box, element, label, picture, stroke } from "./svg"

const WIDTH = 1040
const MARGIN = 24
const BOARD = { x: 212, y: 116, width: 190, pitch: 28 }
const CARD = { x: 616, y: 92, width: 400, heading: 36, row: 27, gap: 8 }

const INK = "#1f2430"
const FAINT = "#667085"
const RED = "#d12f2f"
const PART_COLOURS: [string, string][] = [
  ["LCD", "#6b4fc8"],
  ["Stick", "#52658a"],
  ["Buttons", "#52658a"],
  ["Steering", "#0b72c4"],
  ["Infrared", "#0b72c4"],
  ["Second", "#0a8188"],
  ["Lamps", "#2f8a34"],
  ["Buzzer", "#bd3f8c"],
  ["Target", "#c25e00"],
]
const POWER: Record<string, [string, string]> = {
  GND: ["GND", INK],
  AGND: ["GND for analog parts", INK],
  "3V3": ["3V3", RED],
  "5V": ["5 V", RED],
  VBUS: ["5 V", RED],
}

const colourOf = (part: string): string => PART_COLOURS.find(([start]) => part.startsWith(start))?.[1] ?? INK
const tagWidth = (text: string): number => 16 + Math.round(text.length * 6.7)

function tag(
  x: number,
  y: number,
  text: string,
  fill: string,
  ink = "#fff",
  outline = fill,
  radius = 10,
): string {
  const width = tagWidth(text)
  const lettering = { fill: ink, "font-size": 12, "font-weight": "bold", "text-anchor": "middle" }
  return (
    box(x, y - 10, width, 20, { rx: radius, fill, stroke: outline }) +
    label(x + width / 2, y + 4, text, lettering)
  )
}

/** The words and colour beside a header pin, if anything is wired to it. */
function use(wiring: Wiring, pin: number | string): [string, string] | undefined {
  if (typeof pin === "string") return POWER[pin]
  const wires = connections(wiring).filter((wire) => wire.pin === pin)
  if (wires.length === 0) return undefined
  const { part, signal } = wires[0]
  const name = part === "Buttons" || part === "Lamps" ? part.slice(0, -1) : part
  return [wires.length > 1 ? "Both sonars: trigger" : `${name}: ${signal}`, colourOf(part)]
}

function headerPin(wiring: Wiring, pin: number | string, row: number, side: -1 | 1): string {
  const x = BOARD.x + BOARD.width / 2 + side * (BOARD.width / 2 - 14)
  const y = BOARD.y + (row + 1) * BOARD.pitch
  const used = use(wiring, pin)
  const silk = {
    fill: "#fff",
    opacity: used ? 1 : 0.5,
    "font-size": 11,
    "text-anchor": side < 0 ? "start" : "end",
  }
  const shapes = [
    element("circle", {
      cx: x,
      cy: y,
      r: 6,
      fill: used?.[1] ?? "#f6f7f9",
      stroke: "#e2b94b",
      "stroke-width": 3,
    }),
    label(x - side * 13, y + 4, typeof pin === "number" ? pinName(wiring, pin) : pin, silk),
  ]
  if (used) {
    const [text, colour] = used
    const end = x + side * 36
    shapes.push(
      stroke(`M${x} ${y}H${end}`, colour, 3),
      tag(side < 0 ? end - tagWidth(text) : end, y, text, colour),
    )
  }
  return shapes.join("")
}

const boardHeight = ({ left }: Header): number => (left.length + 1) * BOARD.pitch

function board(wiring: Wiring, header: Header): string[] {
  const height = boardHeight(header)
  const middle = BOARD.x + BOARD.width / 2
  const usbY = header.usbAtTop ? BOARD.y - 10 : BOARD.y + height - 18
  const centred = { "text-anchor": "middle", "font-weight": "bold" }
  const upright = { ...centred, transform: `rotate(-90 ${middle} ${BOARD.y + height / 2})` }
  return [
    box(BOARD.x, BOARD.y, BOARD.width, height, { rx: 10, fill: header.colour }),
    box(middle - 22, usbY, 44, 28, { rx: 4, fill: "#cdd2da", stroke: "#8d94a1" }),
    label(middle, usbY + 18, "USB", { ...centred, fill: INK, "font-size": 11 }),
    label(middle, BOARD.y + height / 2 + 7, header.title, { ...upright, fill: "#fff", "font-size": 20 }),
    ...header.left.map((pin, row) => headerPin(wiring, pin, row, -1)),
    ...header.right.map((pin, row) => headerPin(wiring, pin, row, 1)),
  ]
}

function link({ kind, text }: Link, x: number, y: number, colour: string): string {
  if (kind === "component") return tag(x, y, text, "#fbf0d9", INK, "#b9975a", 3)
  if (kind === "terminal") return tag(x, y, text, "#fff", colour, colour)
  return tag(x, y, text, { pin: colour, supply: RED, ground: INK }[kind])
}

function chain(links: Link[], left: number, y: number, colour: string): string {
  const wire = 16
  let x = left
  return links
    .map((item, index) => {
      const shapes =
        (index > 0 ? stroke(`M${x - wire} ${y}h${wire}`, FAINT, 2) : "") + link(item, x, y, colour)
      x += tagWidth(item.text) + wire
      return shapes
    })
    .join("")
}

const cardHeight = ({ chains }: Circuit): number => CARD.heading + chains.length * CARD.row

function card(circuit: Circuit, left: number, top: number): string[] {
  const { part, note, chains } = circuit
  const colour = colourOf(part)
  return [
    box(left, top, CARD.width, cardHeight(circuit), { rx: 8, fill: "#fff", stroke: "#d9dde5" }),
    label(left + 16, top + 22, part, { fill: colour, "font-size": 14, "font-weight": "bold" }),
    label(left + CARD.width - 16, top + 22, note, { fill: FAINT, "font-size": 12, "text-anchor": "end" }),
    ...chains.map((links, row) => chain(links, left + 16, top + CARD.heading + 7 + row * CARD.row, colour)),
  ]
}

function notes(wiring: Wiring): string[] {
  return [
    "Tags with the same name are joined. Unplug the board while you wire.",
    pluggedOnParts(wiring).length > 0 && "The LCD, stick and buttons are the Pico-LCD-1.14, which plugs on.",
    (wiring.targets?.length ?? 0) > 0 && "Servos take a 5 V supply of their own. Join its ground to GND.",
    wiring.sonar && "An echo of 5 V straight on a pin can destroy it: keep the two resistors.",
  ].filter((note) => typeof note === "string")
}

/** The board's header with what each pin carries, beside the circuit of each part. */
export function wiringPicture(wiring: Wiring): string {
  const header = HEADERS[CHIPS[wiring.runtime].family]
  const notesTop = BOARD.y + boardHeight(header) + 48
  const lines = notes(wiring)

  // Cards go beside the board, and under it too once that column is the shorter.
  const beside = { left: CARD.x, end: CARD.y }
  const under = { left: BOARD.x + (BOARD.width - CARD.width) / 2, end: notesTop + lines.length * 22 }
  const cards = circuits(wiring).flatMap((circuit) => {
    const column = under.end < beside.end ? under : beside
    const shapes = card(circuit, column.left, column.end)
    column.end += cardHeight(circuit) + CARD.gap
    return shapes
  })
  const height = Math.max(beside.end, under.end) + MARGIN - CARD.gap
  return picture(`Wiring for ${wiring.name}`, { viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH }, [
    box(0, 0, WIDTH, height, { rx: 12, fill: "#f6f7f9" }),
    label(MARGIN, 44, wiring.name, { fill: INK, "font-size": 26, "font-weight": "bold" }),
    label(MARGIN, 68, wiring.description, { fill: FAINT, "font-size": 15 }),
    ...board(wiring, header),
    ...cards,
    ...lines.map((line, index) => label(MARGIN, notesTop + index * 22, line, { fill: INK, "font-size": 14 })),
  ])
}
