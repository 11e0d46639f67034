import { createRequire } from "node:module"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

export const ROOT = fileURLToPath(new URL("..", import.meta.url))
export const FIRMWARE_FOLDER = join(ROOT, "dist", "firmware")

const require = createRequire(import.meta.url)
export const COMPILER = require.resolve("@devicescript/cli/built/devicescript-cli.cjs")
export const VERSION = (require("../package.json") as { version: string }).version
