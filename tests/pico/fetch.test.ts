import { createHash } from "node:crypto"
import { mkdtempSync, readdirSync, rmSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest"
import { fetchPicoFiles, findPicoFiles } from "../../simulator/pico/files"
import { runtimeFile, scratchFolder } from "../flash/samples"

const LISTING = "// revision: B1\nexport const rom = new Uint32Array([\n  0x20041f00, 0x000000ef,\n]);\n"
const BOOT_ROM = Buffer.from("001f0420ef000000", "hex")
const RUNTIME = Buffer.from(runtimeFile("pico"))

describe("fetching the emulated Pico's files", () => {
  const root = scratchFolder()
  let served, requests, folder, sources
  const server = createServer((request, response) => {
    requests.push(request.url)
    response.writeHead(served[request.url] ? 200 : 404).end(served[request.url])
  })

  beforeAll(() => new Promise((listening) => server.listen(0, "127.0.0.1", listening)))
  afterAll(() => {
    server.close()
    rmSync(root, { recursive: true })
  })
  beforeEach(() => {
    const host = `http://127.0.0.1:${server.address().port}`
    served = { "/runtime": RUNTIME, "/rom": LISTING }
    requests = []
    folder = mkdtempSync(join(root, "files-"))
    sources = {
      home: mkdtempSync(join(root, "home-")),
      runtimeUrl: `${host}/runtime`,
      bootRom: { url: `${host}/rom`, sha256: createHash("sha256").update(BOOT_ROM).digest("hex") },
    }
  })

  it("says what is missing, gets both files, and gets them only once", async () => {
    expect(findPicoFiles(folder)).toMatch(/lacks devicescript-rp2040-pico.uf2 and bootrom.bin.*fetch-pico/)
    await fetchPicoFiles(folder, sources)
    await fetchPicoFiles(folder, sources)
    expect(findPicoFiles(folder)).toEqual({ runtime: RUNTIME, bootRom: BOOT_ROM })
    expect(requests).toEqual(["/runtime", "/rom"])
  })

  it.each([
    ["is missing", undefined, /answered 404/],
    ["is something else", LISTING.replace("ef", "ee"), /not the boot ROM/],
  ])("keeps no boot ROM, and says where it belongs, if the server's %s", async (_, body, reason) => {
    served["/rom"] = body
    const { message } = await fetchPicoFiles(folder, sources).catch((error) => error)
    expect(message).toMatch(reason)
    expect(message).toContain(join(folder, "bootrom.bin"))
    expect(readdirSync(folder)).toEqual(["devicescript-rp2040-pico.uf2"])
  })
})
