import { Command, InvalidArgumentError } from "commander"
import type { Responder } from "../serve/site"

/** Always the same, because the browser keeps scores, backups and permission for a board by port. */
const USUAL_PORT = 7433

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.")
  return Number(text)
}

async function openInBrowser(url: string): Promise<void> {
  const { spawn } = await import("node:child_process")
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open"
  // With no desktop, the printed address is enough.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref()
}

async function prepare(): Promise<Responder> {
  const { existsSync } = await import("node:fs")
  const { ROOT } = await import("../../toolchain/paths")
  const { readSite, sendFile, SITE_FOLDER } = await import("../serve/site")

  const isCheckout = existsSync(`${ROOT}vite.config.ts`) && !/node_modules.sideshow.$/.test(ROOT)
  if (isCheckout) {
    console.log("Building the firmware and the page. Saving a source file builds them again.")
    const workshop = new (await import("../serve/workshop")).Workshop()
    await workshop.start()
    return (path, response) => workshop.respond(path, response)
  }
  if (!existsSync(SITE_FOLDER))
    throw new Error("This copy of Sideshow lacks its dashboard. Install it again.")
  const site = readSite(SITE_FOLDER)
  return (path, response) => sendFile(site, path, response)
}

async function serve({ port, open }: { port: number; open: boolean }): Promise<void> {
  const { listen } = await import("../serve/site")
  const { url } = await listen(port, await prepare()).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error
    throw new Error(
      `Port ${port} is in use, perhaps by another Sideshow. Stop that, or choose one with --port.`,
    )
  })
  console.log(`Sideshow is at ${url} (Ctrl+C stops it)`)
  if (open && process.stdout.isTTY) await openInBrowser(url)
}

export const command: Command = new Command("serve")
  .description("serve the dashboard and its virtual board, to this computer only")
  .option("--port <number>", "the port to listen on; 0 takes any that is free", parsePort, USUAL_PORT)
  .option("--no-open", "do not open a browser")
  .action(serve)
