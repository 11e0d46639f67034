// Run as a process of its own, so that it never sees a stale module: replaces each staged data file
// with the values that it exports, written as literals that the compiler keeps in flash.
import { writeFileSync } from "node:fs"
import { dirname, join, relative } from "node:path"
import { pathToFileURL } from "node:url"
import type { Image } from "../shared/runtime"

const isImage = (value: object): value is Image => "bpp" in value

function literal(value: unknown): string {
  if (typeof value === "function") throw new Error("A data file cannot export a function")
  if (typeof value !== "object" || value === null) return JSON.stringify(value)
  if (value instanceof Uint8Array) return `hex\`${Buffer.from(value).toString("hex")}\``
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`
  if (isImage(value))
    return `image(${value.width}, ${value.height}, ${value.bpp}, ${literal(value.buffer)}, 0)`
  return `{ ${Object.entries(value)
    .map(([key, field]) => `${JSON.stringify(key)}: ${literal(field)}`)
    .join(", ")} }`
}

const [stage, ...files] = process.argv.slice(2)
const baked = new Map<string, string>()
for (const file of files) {
  try {
    const values = (await import(pathToFileURL(join(stage, file)).href)) as object
    const runtime = relative(dirname(file), "shared/runtime").replaceAll("\\", "/")
    const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${literal(value)}`)
    baked.set(file, [`import { image } from "./${runtime}"`, ...lines].join("\n"))
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`)
    process.exit(1)
  }
}
for (const [file, source] of baked) writeFileSync(join(stage, file), source)
