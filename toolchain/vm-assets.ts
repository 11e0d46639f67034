import { createHash } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { dirname } from "node:path"
import { fileURLToPath } from "node:url"
import type { VmAssets } from "../simulator/vm"

/** The stock VM as a plain file, for an installed package and for the dashboard to serve. */
export const VM_FILE = fileURLToPath(new URL("../dist/vm/devicescript-vm.wasm", import.meta.url))

/** The simulator knows where things lie in the memory of this build alone. */
const VM_SHA256 = "a56742b09dd4bfe278815676ac94231ed4f8995cee6260818f5d758d8ab6ee1d"

const isKnownVm = (wasm: Uint8Array): boolean => createHash("sha256").update(wasm).digest("hex") === VM_SHA256

/** The VM is not published by itself, but the compiler carries it as its one WebAssembly string. */
function extractVm(): Uint8Array {
  const compiler = createRequire(import.meta.url).resolve("@devicescript/cli/built/devicescript-cli.cjs")
  const wasm = Buffer.from(/AGFzbQ[\w+/=]+/.exec(readFileSync(compiler, "latin1"))?.[0] ?? "", "base64")
  if (!isKnownVm(wasm))
    throw new Error("The virtual board needs the VM of @devicescript/cli 2.16.4. Run npm install.")

  // Several processes may be here at once, and none must see half a file.
  const unfinished = `${VM_FILE}.${process.pid}`
  mkdirSync(dirname(VM_FILE), { recursive: true })
  writeFileSync(unfinished, wasm)
  renameSync(unfinished, VM_FILE)
  return wasm
}

let loaded: VmAssets | undefined

/** What `createVirtualCore` needs. It is the same for every board. */
export function vmAssets(): VmAssets {
  if (loaded) return loaded
  const kept = existsSync(VM_FILE) ? readFileSync(VM_FILE) : undefined
  return (loaded = { wasm: kept && isKnownVm(kept) ? kept : extractVm() })
}
