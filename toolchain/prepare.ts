// npm runs this before it packs, which it also does to install from a git URL, and after installing in a checkout.
import { resolve } from "node:path"
import { ROOT } from "./paths"

const { npm_command: command = "", INIT_CWD: startedIn = "" } = process.env
// A checkout builds what it needs when it needs it, and should not wait for every board's firmware.
const isCheckoutSetUp = ["install", "ci"].includes(command) && resolve(startedIn).startsWith(resolve(ROOT))

if (!isCheckoutSetUp)
  await (await import("vite")).build({ configFile: resolve(ROOT, "vite.config.ts"), logLevel: "warn" })
