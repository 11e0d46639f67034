import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import type { Browser } from "playwright-core"

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"]
const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
]

export const NO_CHROMIUM =
  "There is no Chromium or Chrome on PATH. Install one, or set SIDESHOW_CHROMIUM to its path."

export function findChromium(): string | undefined {
  const { SIDESHOW_CHROMIUM, PATH = "" } = process.env
  if (SIDESHOW_CHROMIUM) return SIDESHOW_CHROMIUM
  return NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync)
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath) throw new Error(NO_CHROMIUM)
  const { chromium } = await import("playwright-core")
  return chromium.launch({ executablePath, args: [...OFFLINE, "--disable-gpu", "--no-first-run"] })
}
