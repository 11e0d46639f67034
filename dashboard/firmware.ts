// The builds that come with the page. Each file is fetched once and kept, so nothing needs the network later.
import vmUrl from "../dist/vm/devicescript-vm.wasm?url"
import type { Firmware } from "../flash/update"
import type { DebugInfo } from "../simulator/source-map"
import type { Wiring } from "../wiring/wiring"

/** Set by vite.config.ts. In a checkout, the server builds the boards that are not shipped when they are asked for. */
declare const BOARDS: { wirings: Wiring[]; shipped: string[] }

/** The Pico's, which the virtual board runs, is first. */
export const WIRINGS = BOARDS.wirings

const files = new Map<string, Uint8Array>()

async function fetchOnce(url: string): Promise<Uint8Array> {
  if (!files.has(url)) {
    const response = await fetch(url, { cache: "no-cache" })
    if (!response.ok) throw new Error(`${url} could not be loaded (${response.status}). Reload the page.`)
    files.set(url, new Uint8Array(await response.arrayBuffer()))
  }
  return files.get(url)!
}

export const loadVm = (): Promise<Uint8Array> => fetchOnce(vmUrl)

export async function loadFirmware(wiring: Wiring): Promise<Firmware> {
  return { wiring, program: await fetchOnce(`firmware/${wiring.name}.devs`) }
}

export async function loadDebugInfo({ name }: Wiring): Promise<DebugInfo> {
  return JSON.parse(new TextDecoder().decode(await fetchOnce(`firmware/${name}.json`))) as DebugInfo
}

export async function fetchShippedBuilds(): Promise<void> {
  for (const name of BOARDS.shipped)
    await Promise.all(["devs", "json"].map((kind) => fetchOnce(`firmware/${name}.${kind}`)))
}
