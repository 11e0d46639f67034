// In a checkout: builds the page, builds it again whenever a source is saved, and tells open pages how it went.
import { randomUUID } from "node:crypto"
import type { FSWatcher } from "node:fs"
import { mkdtemp, rm } from "node:fs/promises"
import type { ServerResponse } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { stripVTControlCharacters } from "node:util"
import { build } from "vite"
import type { BuildReport } from "../../dashboard/rebuilds"
import { messageOf } from "../../flash/errors"
import { buildFirmware } from "../../toolchain/firmware"
import { ROOT } from "../../toolchain/paths"
import { boardNames } from "../../wiring/load"
import { firmwareFiles, pageConfig } from "./page-config"
import { readSite, sendFile, type Site } from "./site"
import { watchFolders } from "./watch"

const SOURCES = ["dashboard", "devices", "flash", "link", "recordings", "services", "shared", "simulator"]
/** An editor's save is often several writes. */
const SETTLE_MILLIS = 100

/** The page with only the virtual board's firmware, since each of the others takes seconds more. */
export async function buildSite(): Promise<Site> {
  // Vite would wrap the compiler's errors in its own.
  await buildFirmware()
  const folder = await mkdtemp(join(tmpdir(), "sideshow-page-"))
  try {
    await build({ ...pageConfig(folder, ["pico"]), configFile: false, logLevel: "silent" })
    return readSite(folder)
  } finally {
    await rm(folder, { recursive: true })
  }
}

export class Workshop {
  private site: Site = new Map()
  private report: BuildReport = { build: "", busy: false }
  private readonly pages = new Set<ServerResponse>()
  private watchers: FSWatcher[] = []
  private settling?: NodeJS.Timeout
  private builds: Promise<void> = Promise.resolve()

  /** Throws if the first build fails, as there is then no page to show the error in. */
  async start(): Promise<void> {
    this.publish(await buildSite())
    this.watch()
  }

  async respond(path: string, response: ServerResponse): Promise<void> {
    if (path === "builds") return this.subscribe(response)
    const board = boardNames().find((name) => path.startsWith(`firmware/${name}.`))
    const site =
      board && !this.site.has(path) ? new Map(Object.entries(await firmwareFiles(board))) : this.site
    sendFile(site, path, response)
  }

  private watch(): void {
    const before = this.watchers
    this.watchers = watchFolders(
      SOURCES.map((name) => join(ROOT, name)),
      (name) => {
        if (!/\.(ts|json|md|css|html)$/.test(name)) return
        clearTimeout(this.settling)
        this.settling = setTimeout(
          () => (this.builds = this.builds.then(() => this.rebuild())),
          SETTLE_MILLIS,
        )
      },
    )
    before.forEach((watcher) => watcher.close())
  }

  private async rebuild(): Promise<void> {
    this.tell({ build: this.report.build, busy: true })
    try {
      this.watch()
      this.publish(await buildSite())
      console.log("Rebuilt.")
    } catch (failure) {
      const error = stripVTControlCharacters(messageOf(failure))
      this.tell({ build: this.report.build, busy: false, error })
      console.log(error)
    }
  }

  private publish(site: Site): void {
    const build = randomUUID()
    const page = Buffer.from(site.get("index.html") ?? "").toString()
    const stamp = `<meta name="sideshow-build" content="${build}" /></head>`
    this.site = new Map(site).set("index.html", page.replace("</head>", stamp))
    this.tell({ build, busy: false })
  }

  private subscribe(page: ServerResponse): void {
    page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" })
    page.on("close", () => this.pages.delete(page))
    this.pages.add(page)
    this.tell(this.report)
  }

  private tell(report: BuildReport): void {
    this.report = report
    for (const page of this.pages) page.write(`data: ${JSON.stringify(report)}\n\n`)
  }
}
