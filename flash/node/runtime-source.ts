import { existsSync } from "node:fs"
import { readFile, stat } from "node:fs/promises"
import { join } from "node:path"
import { FlashError, hasCode, messageOf } from "../errors"
import type { OnProgress } from "../progress"
import { LARGEST_RUNTIME_FILE, parseRuntime, type Runtime } from "../runtime-file"
import { RUNTIME_RELEASE, RUNTIMES, runtimeUrl, type RuntimeName } from "../runtimes"
import { sideshowHome, writeWhole } from "./home"

export interface RuntimeSource {
  /** A file of the user's own, in place of the release's. */
  file?: string
  url?: string
  home?: string
  /** How long the download may stand still. */
  patienceMs?: number
  onProgress?: OnProgress
}

export function cachedRuntimePath(name: RuntimeName, home = sideshowHome()): string {
  return join(home, "runtimes", RUNTIME_RELEASE, RUNTIMES[name].file)
}

async function readRuntime(name: RuntimeName, path: string): Promise<Runtime> {
  const info = await stat(path).catch(() => undefined)
  if (!info?.isFile()) throw new FlashError("bad-runtime", `There is no file ${path}.`)
  if (info.size > LARGEST_RUNTIME_FILE)
    throw new FlashError("bad-runtime", `${path} is over 4 MB, so it is no runtime.`)
  return parseRuntime(name, await readFile(path), path)
}

/** Refuses more than 4 MB, and gives up when the data stands still. */
export async function download(
  url: string,
  { patienceMs = 15_000, onProgress }: RuntimeSource,
): Promise<Uint8Array> {
  const abort = new AbortController()
  const timer = setTimeout(() => abort.abort(new Error("it timed out")), patienceMs)
  try {
    onProgress?.({ state: "downloading", done: 0, total: 0 })
    const response = await fetch(url, { signal: abort.signal })
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`)
    const total = Number(response.headers.get("content-length"))
    const reader = response.body.getReader()
    const chunks: Uint8Array[] = []
    let done = 0
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      done += chunk.value.length
      if (done > LARGEST_RUNTIME_FILE) throw new Error("it is over 4 MB")
      chunks.push(chunk.value)
      timer.refresh()
      onProgress?.({ state: "downloading", done, total })
    }
    return Buffer.concat(chunks)
  } finally {
    clearTimeout(timer)
    abort.abort()
  }
}

/** The checked runtime: from the given file, else from the cache, else from the pinned release. */
export async function obtainRuntime(name: RuntimeName, source: RuntimeSource = {}): Promise<Runtime> {
  if (source.file) return readRuntime(name, source.file)

  const path = cachedRuntimePath(name, source.home)
  let cacheProblem = ""
  if (existsSync(path)) {
    try {
      return await readRuntime(name, path)
    } catch (error) {
      if (!hasCode(error, "bad-runtime")) throw error
      cacheProblem = `${error.problem} `
    }
  }

  const url = source.url ?? runtimeUrl(name)
  let file: Uint8Array
  let runtime: Runtime
  try {
    file = await download(url, source)
    runtime = parseRuntime(name, file, "what came")
  } catch (error) {
    const reason = hasCode(error, "bad-runtime")
      ? error.problem.slice(0, -1)
      : messageOf((error as Error).cause ?? error)
    throw new FlashError(
      "download-failed",
      `${cacheProblem}The runtime could not be downloaded (${reason}).`,
      `Get ${url} and put it at ${path}, or give it with --runtime.`,
    )
  }
  await writeWhole(path, file)
  return runtime
}
