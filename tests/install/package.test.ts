import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { beforeAll, describe, expect, test } from "vitest"
import { ROOT, VERSION } from "../../toolchain/paths"
import { describeInBrowser, eventually } from "../dashboard/support"
import { runtimeFile, scratchFolder } from "../flash/samples"
import { TIMEOUT, pick } from "../soak/length"

const run = promisify(execFile)
// What npm tells the scripts of this checkout must not reach the npm that installs elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
)
const npm = (cwd, ...args) => run("npm", args, { cwd, env, shell: process.platform === "win32" })

const SOURCES = {
  async "a tarball"(folder) {
    await npm(ROOT, "pack", "--pack-destination", folder)
    return `./sideshow-${VERSION}.tgz`
  },
  // This installs the last commit, and builds every board from nothing.
  ...pick({}, { "a git URL": () => `git+${pathToFileURL(ROOT)}` }),
}

describe.each(Object.keys(SOURCES))("installed from %s in an empty folder", (source) => {
  const cwd = scratchFolder()
  const bin = join(cwd, "node_modules/sideshow/bin/sideshow.js")
  const options = { cwd, env: { ...env, SIDESHOW_HOME: cwd } }
  const sideshow = (...args) => run(process.execPath, [bin, ...args], options)
  const put = (name, contents) => (writeFileSync(join(cwd, name), contents), name)

  beforeAll(async () => {
    put("package.json", "{}")
    await npm(cwd, "install", "--prefer-offline", "--no-audit", "--no-fund", await SOURCES[source](cwd))
  }, 2 * TIMEOUT)

  test("npx finds it, and it knows its version and its commands", async () => {
    expect((await npm(cwd, "exec", "--no", "--", "sideshow", "--version")).stdout.trim()).toBe(VERSION)
    const { stdout } = await sideshow("--help")
    for (const command of ["serve", "flash", "replay", "puzzle", "bench"])
      expect(stdout).toContain(`  ${command} `)
  })

  test.each([[["juggle"]], [["replay", "absent.csv"]], [["flash", "--board", "toaster"]]])(
    "%j fails with one line",
    async (args) => {
      const { code, stdout, stderr } = await sideshow(...args).catch((error) => error)
      expect([code, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1])
      expect(stderr).toContain(args.at(-1))
    },
  )

  test("flash --out writes an image of a stock wiring, and compiles one of the user's", async () => {
    const wiring = JSON.parse(readFileSync(join(ROOT, "devices/boards/pico.json"), "utf8"))
    const runtime = put("runtime.uf2", runtimeFile("pico"))
    const images = []
    for (const board of ["pico", put("mine.json", JSON.stringify({ ...wiring, buzzer: undefined }))]) {
      await sideshow("flash", "--board", board, "--runtime", runtime, "--out", "arcade.uf2")
      images.push(readFileSync(join(cwd, "arcade.uf2")))
      expect(images.at(-1).toString("latin1", 0, 3)).toBe("UF2")
      expect(images.at(-1).length).toBeGreaterThan(150_000)
    }
    expect(images[0].equals(images[1])).toBe(false)
  })

  test("replay and puzzle work", async () => {
    const recording = put("slide.csv", "time_ms,distance_mm\n0,35\n500,175\n1000,175\n")
    const { laneChanges } = JSON.parse((await sideshow("replay", recording, "--json")).stdout)
    expect([laneChanges[0].lane, laneChanges.at(-1).lane]).toEqual([0, 2])
    const [deal] = JSON.parse((await sideshow("puzzle", "hats", "--json")).stdout)
    expect(deal.answer).toBe("black")
  })

  describeInBrowser("with no command", (open) => {
    test("it serves the dashboard, and the virtual board boots", async ({ onTestFinished }) => {
      const server = spawn(process.execPath, [bin, "--port", "0"], options)
      onTestFinished(() => void server.kill())
      const [line] = await once(createInterface(server.stdout), "line")
      const page = await open("")
      await page.goto(/http:\S+/.exec(line)[0])
      await eventually(() => page.getAttribute(".lamps", "aria-label")).toBe("Lamps lit: yellow")
    })
  })
})
