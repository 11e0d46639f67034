import { join } from "node:path"
import type { Plugin, UserConfig } from "vite"
import { buildFirmware } from "../../toolchain/firmware"
import { ROOT } from "../../toolchain/paths"
import { vmAssets } from "../../toolchain/vm-assets"
import { boardNames, loadWiring } from "../../wiring/load"

/** What the page fetches for a board, by path. */
export async function firmwareFiles(board: string): Promise<Record<string, Uint8Array | string>> {
  const { program, debugInfo } = await buildFirmware({ board })
  const functions = debugInfo.functions.map(({ name, startpc, size }) => ({ name, startpc, size }))
  const { srcmap, sources } = debugInfo
  return {
    [`firmware/${board}.devs`]: program,
    [`firmware/${board}.json`]: JSON.stringify({ functions, srcmap, sources }),
  }
}

function shipFirmware(boards: string[]): Plugin {
  return {
    name: "ship-firmware",
    async buildStart() {
      vmAssets()
      for (const files of await Promise.all(boards.map(firmwareFiles))) {
        for (const [fileName, source] of Object.entries(files))
          this.emitFile({ type: "asset", fileName, source })
      }
    },
  }
}

/** How Vite builds the dashboard into `outDir`, with the firmware of the `shipped` boards. */
export function pageConfig(outDir: string, shipped: string[]): UserConfig {
  // esptool-js would fetch its part for each chip only while flashing, when the network may be gone.
  const esptool = {
    name: "esptool",
    test: /esptool-js|pako|atob-lite/,
    includeDependenciesRecursively: false,
  }
  return {
    root: join(ROOT, "dashboard"),
    // Relative, so that the site works from any folder of any host.
    base: "./",
    define: { BOARDS: JSON.stringify({ wirings: boardNames().map(loadWiring), shipped }) },
    plugins: [shipFirmware(shipped)],
    worker: { format: "es" },
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2023",
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      license: { fileName: "licenses.md" },
      rolldownOptions: { output: { codeSplitting: { groups: [esptool] } } },
    },
  }
}
