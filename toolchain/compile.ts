import { execFile } from "node:child_process"
import { copyFile, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import { promisify, stripVTControlCharacters } from "node:util"
import type { DebugInfo } from "./debug-info"
import { COMPILER, ROOT } from "./paths"

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href

async function runNode(stage: string, ...args: string[]): Promise<void> {
  try {
    await promisify(execFile)(process.execPath, args, {
      cwd: stage,
      env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
    })
  } catch (error) {
    const { stdout = "", stderr = "" } = error as { stdout?: string; stderr?: string }
    const lines = stripVTControlCharacters(stdout + stderr)
      .replaceAll(`${stage}/`, "")
      .split("\n")
    const report = lines.filter((line) => line.trim() && !line.startsWith("using devs")).join("\n")
    throw new Error(`The firmware does not compile:\n${report}`, { cause: error })
  }
}

/** Compiles in a temporary folder, because the compiler writes to fixed paths under its working directory. */
export async function compile(
  sources: Map<string, string>,
  entry: string,
): Promise<{ program: Uint8Array; debugInfo: DebugInfo }> {
  const stage = await realpath(await mkdtemp(join(tmpdir(), "sideshow-build-")))
  try {
    const settings = [
      ["devsconfig.json", "{}"],
      ["package.json", `{ "name": "sideshow", "version": "1.0.0", "type": "module" }`],
    ]
    for (const [path, text] of [...sources, ...settings]) {
      await mkdir(join(stage, dirname(path)), { recursive: true })
      await writeFile(join(stage, path), text)
    }
    const dataFiles = [...sources.keys()].filter((path) => path.endsWith(".data.ts"))
    await runNode(stage, "--import", TSX, join(ROOT, "toolchain/bake-data.ts"), stage, ...dataFiles)
    await copyFile(join(stage, "devices/runtime.ts"), join(stage, "shared/runtime.ts"))
    await runNode(stage, COMPILER, "build", entry)

    const output = join(stage, ".devicescript/bin")
    return {
      program: await readFile(join(output, "bytecode.devs")),
      debugInfo: JSON.parse(await readFile(join(output, "bytecode-dbg.json"), "utf8")) as DebugInfo,
    }
  } finally {
    await rm(stage, { recursive: true, force: true })
  }
}
