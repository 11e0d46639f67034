import { randomUUID } from "node:crypto"
import { mkdir, rename, writeFile } from "node:fs/promises"
import { homedir } from "node:os"
import { dirname, join } from "node:path"

/** Holds the downloaded runtimes and the automatic backups, which a cache cleaner must not take. */
export function sideshowHome(): string {
  return process.env.SIDESHOW_HOME || join(homedir(), ".sideshow")
}

/** A file that is there is whole, whenever the process is stopped. */
export async function writeWhole(path: string, data: Uint8Array | string): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`
  await mkdir(dirname(path), { recursive: true })
  await writeFile(draft, data)
  await rename(draft, path)
}
