import { type FSWatcher, readdirSync, watch } from "node:fs"
import { join } from "node:path"

/**
 * Watches each folder by itself. On Linux a recursive watch follows files, and so loses one that an editor
 * saves by renaming. Folders that are made later need another call.
 */
export function watchFolders(roots: string[], changed: (name: string) => void): FSWatcher[] {
  const inside = roots.flatMap((root) => readdirSync(root, { recursive: true, withFileTypes: true }))
  const folders = inside
    .filter((entry) => entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
  return [...roots, ...folders].map((folder) =>
    watch(folder, (_, name) => changed(name ?? "")).on("error", () => undefined),
  )
}
