import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import { basename, join } from "node:path"
import { fileURLToPath } from "node:url"
import { parseWiring } from "./parse"
import type { Wiring } from "./wiring"

const BOARDS = fileURLToPath(new URL("../devices/boards", import.meta.url))
const LARGEST_FILE = 64 * 1024

/** The ready-made wirings, the Pico's first. */
export function boardNames(): string[] {
  const names = readdirSync(BOARDS)
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"))
  return names.sort((a, b) => Number(b.startsWith("pico")) - Number(a.startsWith("pico")) || (a < b ? -1 : 1))
}

/** Reads a ready-made wiring by name, or a file of the user's own. Throws if it cannot work. */
export function loadWiring(nameOrPath: string): Wiring {
  const names = boardNames()
  const path = names.includes(nameOrPath) ? join(BOARDS, `${nameOrPath}.json`) : nameOrPath
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Error(`There is no board "${nameOrPath}". Choose ${names.join(", ")}, or give a wiring file.`)
  }
  if (statSync(path).size > LARGEST_FILE) throw new Error(`${path} is over 64 kB: not a wiring file.`)

  let content: unknown
  try {
    content = JSON.parse(new TextDecoder().decode(readFileSync(path)))
  } catch (cause) {
    throw new Error(`Cannot read ${path} as JSON: ${(cause as Error).message}`, { cause })
  }
  return parseWiring(content, `The wiring ${nameOrPath}`)
}
