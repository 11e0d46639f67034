import { readFileSync, readdirSync } from "node:fs"
import { basename, dirname, join, relative, resolve } from "node:path"
import type { Wiring } from "../wiring/wiring"
import { ROOT } from "./paths"
import { wiringModule } from "./wiring-module"

export interface SourceOptions {
  /** A program to build in place of the arcade, from the project's root. Its folder is compiled with it. */
  entry?: string
  /** Folders to add to the games. */
  extraGames?: string[]
  /** Names of game folders to leave out. */
  withoutGames?: string[]
}

const GAME_LIST = "shared/games/list.ts"

/** The text of every file that the compiler is given, by its path. */
export function collectSources(wiring: Wiring, options: SourceOptions): Map<string, string> {
  const sources = new Map<string, string>()
  const addFolder = (folder: string, as = folder): void => {
    const from = resolve(ROOT, folder)
    for (const file of readdirSync(from, { recursive: true, encoding: "utf8" }).sort()) {
      if (!/\.(ts|md)$/.test(file) || /\.(d|test)\.ts$/.test(file)) continue
      sources.set(join(as, file).replaceAll("\\", "/"), readFileSync(join(from, file), "utf8"))
    }
  }
  for (const folder of ["shared", "devices", "services"]) addFolder(folder)
  if (options.entry) addFolder(dirname(entryPath(options)))

  let games = (sources.get(GAME_LIST) ?? "").split("\n")
  for (const name of options.withoutGames ?? []) games = games.filter((line) => !line.includes(`"./${name}/`))
  for (const folder of options.extraGames ?? []) {
    addFolder(folder, `shared/games/${basename(folder)}`)
    games.push(`import "./${basename(folder)}/game"`)
  }
  sources.set(GAME_LIST, games.join("\n"))
  sources.set("devices/wiring.ts", wiringModule(wiring))
  return sources
}

export function entryPath({ entry = "devices/main.ts" }: SourceOptions): string {
  const path = relative(ROOT, resolve(ROOT, entry))
  if (path.startsWith("..")) throw new Error(`${entry} is outside the project, so it cannot be built`)
  return path
}
