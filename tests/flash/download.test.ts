import { existsSync, mkdirSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { dirname, join } from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { cachedRuntimePath, obtainRuntime } from "../../flash/node/runtime-source"
import { runtimeUrl } from "../../flash/runtimes"
import { runtimeFile, scratchFolder } from "./samples"

const file = runtimeFile("pico")
const requests = []
const routes = {
  "/release": (response) => response.writeHead(302, { location: "/asset" }).end(),
  "/asset": (response) => response.writeHead(200, { "content-length": file.length }).end(file),
  "/missing": (response) => response.writeHead(404).end(),
  "/portal": (response) => response.end("<h1>Sign in to the hotel's network</h1>"),
  "/stalls": (response) => response.write(file.subarray(0, 512)),
  "/huge": (response) => response.end(Buffer.alloc(5_000_000)),
}
const server = createServer((request, response) => {
  requests.push(request.url)
  routes[request.url](response)
})
const url = (path) => `http://127.0.0.1:${server.address().port}${path}`

beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)))
afterAll(() => {
  server.closeAllConnections()
  server.close()
})

test("the runtime's address names a fixed release", () => {
  expect(runtimeUrl("pico")).toBe(
    "https://github.com/microsoft/devicescript-pico/releases/download/v2.16.1/devicescript-rp2040-pico.uf2",
  )
})

test("the runtime is downloaded once, with progress, and then comes from the cache", async () => {
  const progress = []
  const source = { url: url("/release"), home: scratchFolder(), onProgress: (state) => progress.push(state) }
  const first = await obtainRuntime("pico", source)
  expect(progress.at(-1)).toEqual({ state: "downloading", done: file.length, total: file.length })
  requests.length = 0
  expect(await obtainRuntime("pico", source)).toEqual(first)
  expect(requests).toEqual([])
})

test("a damaged copy in the cache is replaced", async () => {
  const home = scratchFolder()
  mkdirSync(dirname(cachedRuntimePath("pico", home)), { recursive: true })
  writeFileSync(cachedRuntimePath("pico", home), file.subarray(0, 600))
  await obtainRuntime("pico", { url: url("/asset"), home })
  expect((await obtainRuntime("pico", { url: url("/missing"), home })).segments).toHaveLength(4)
})

test("a file of the user's own needs no network", async () => {
  const path = join(scratchFolder(), "mine.uf2")
  const source = { file: path, url: url("/missing") }
  await expect(obtainRuntime("pico", source)).rejects.toThrow(`There is no file ${path}`)
  writeFileSync(path, file)
  expect((await obtainRuntime("pico", source)).segments).toHaveLength(4)
})

test.each([
  ["/missing", "answered 404"],
  ["/portal", "not a UF2 file"],
  ["/stalls", "timed out", 100],
  ["/huge", "over 4 MB"],
])("a download from %s says which file to get and where to put it", async (path, reason, patienceMs) => {
  const home = scratchFolder()
  const error = await obtainRuntime("pico", { url: url(path), home, patienceMs }).catch((failure) => failure)
  expect(error.code).toBe("download-failed")
  expect(error.problem).toContain(reason)
  expect(error.cure).toContain(`Get ${url(path)} and put it at ${cachedRuntimePath("pico", home)}`)
  expect(existsSync(cachedRuntimePath("pico", home))).toBe(false)
})
