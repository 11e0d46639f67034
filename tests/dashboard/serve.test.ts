import { spawn } from "node:child_process"
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { get } from "node:http"
import { tmpdir } from "node:os"
import { join, relative } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { firstLoadKilobytes, MOST_FIRST_LOAD_KB } from "../../benchmarks/browser/first-load"
import { listen, sendFile } from "../../cli/serve/site"
import { buildSite } from "../../cli/serve/workshop"
import { ROOT } from "../../toolchain/paths"
import { pick } from "../soak/length"
import { notices, SMALL } from "./plugged"
import { describeInBrowser, eventually } from "./support"

/** Runs `sideshow serve` in a copy of this checkout. */
async function serveCopy() {
  const folder = mkdtempSync(join(tmpdir(), "sideshow-checkout-"))
  const isSource = (path) => !/^(\.|node_modules|docs|tests|dist.dashboard)/.test(relative(ROOT, path))
  cpSync(ROOT, folder, { recursive: true, filter: isSource })
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction")
  const server = spawn(process.execPath, ["bin/sideshow.js", "serve", "--port", "0", "--no-open"], {
    cwd: folder,
  })
  onTestFinished(() => {
    server.kill()
    rmSync(folder, { recursive: true })
  })
  let output = ""
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += text))
  await eventually(() => output).toMatch(/is at http/)
  return { folder, url: /http\S+/.exec(output)[0] }
}

describe("The server", () => {
  it("listens on loopback, answers only to its own name, and serves only the site", async () => {
    const { server, url } = await listen(0, (path, response) =>
      sendFile(new Map([["index.html", "Hi"]]), path, response),
    )
    onTestFinished(() => void server.close())
    const status = (options) =>
      new Promise((resolve) =>
        get(url, { ...options, agent: false }, (reply) => resolve(reply.resume().statusCode)),
      )
    expect(server.address().address).toBe("127.0.0.1")
    expect(await status({})).toBe(200)
    expect(await status({ path: "/../package.json" })).toBe(404)
    expect(await status({ headers: { host: "elsewhere.test" } })).toBe(403)
  })

  it("keeps the first load small", async () => {
    const kilobytes = firstLoadKilobytes(await buildSite())
    expect(kilobytes).toBeGreaterThan(10)
    expect(kilobytes).toBeLessThan(MOST_FIRST_LOAD_KB)
  })
})

/** A data file fails early in the build, and putting it back needs no compiler, so the short run uses one. */
const { file, report, addition } = pick(
  { file: "shared/engine/palette.data.ts", report: /palette.data.ts.*noSuchFunction/, addition: "" },
  {
    file: "devices/link.ts",
    report: /devices\/link.ts:\d+.*noSuchFunction/,
    addition: 'console.log("edited")\n',
  },
)

describeInBrowser("Serving a checkout", (open) => {
  it("shows a failed build in the page, and reboots the virtual board once it is put right", async () => {
    const { folder, url } = await serveCopy()
    const source = readFileSync(join(folder, file), "utf8")
    const page = await open("board", { ...SMALL, baseURL: url })

    // As many editors do.
    function saveByRenaming(text) {
      writeFileSync(join(folder, `${file}~`), text)
      renameSync(join(folder, `${file}~`), join(folder, file))
    }

    saveByRenaming(`${source}noSuchFunction()\n`)
    await eventually(() => notices(page)).toMatch(report)
    saveByRenaming(source + addition)
    await page.waitForEvent("load", { timeout: 0 })
    await eventually(() => page.getByRole("log").innerText()).toContain(addition ? "> edited" : "* start")
    expect(await notices(page)).toBe("")
  })
})
