import { gzipSync } from "node:zlib"
import type { Site } from "../../cli/serve/site"

export const MOST_FIRST_LOAD_KB = 100

/** The gzipped scripts that the page names, and the virtual board's worker, which they start at once. */
export function firstLoadKilobytes(site: Site): number {
  const page = Buffer.from(site.get("index.html") ?? "").toString()
  const scripts = [...site].filter(
    ([path]) => path.endsWith(".js") && (page.includes(path) || path.includes("worker")),
  )
  return scripts.reduce((sum, [, content]) => sum + gzipSync(content).length, 0) / 1000
}
