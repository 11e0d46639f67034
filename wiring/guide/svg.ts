type Attributes = Record<string, string | number>

const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const listed = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(String(value))}"`)
  return `<${name}${listed.join("")}${children.length > 0 ? `>${children.join("")}</${name}>` : "/>"}`
}

export function box(x: number, y: number, width: number, height: number, style: Attributes): string {
  return element("rect", { x, y, width, height, ...style })
}

export function label(x: number, y: number, text: string, style: Attributes = {}): string {
  return element("text", { x, y, ...style }, escape(text))
}

export function stroke(path: string, colour: string, width: number, style: Attributes = {}): string {
  return element("path", { d: path, fill: "none", stroke: colour, "stroke-width": width, ...style })
}

export function picture(title: string, size: Attributes, shapes: string[]): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", ...size, "font-family": "Helvetica, Arial, sans-serif" }
  return `${element("svg", root, ["", element("title", {}, escape(title)), ...shapes, ""].join("\n"))}\n`
}
