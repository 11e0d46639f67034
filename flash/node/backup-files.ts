import { readdir, readFile, stat } from "node:fs/promises"
import { join } from "node:path"
import { checkBackupSize, formatBackup, parseBackup, type Backup, type Vault } from "../backup"
import { FlashError } from "../errors"
import { sideshowHome, writeWhole } from "./home"

export async function readBackupFile(path: string): Promise<Backup> {
  const info = await stat(path).catch(() => undefined)
  if (!info?.isFile()) throw new FlashError("bad-backup", `There is no file ${path}.`)
  checkBackupSize(info.size, path)
  return parseBackup(await readFile(path), path)
}

/** Names sort by board, then by time. */
export function backupFileName({ board, created }: Backup): string {
  return `sideshow-${board}-${created.replaceAll(":", "-")}.json`
}

/** Keeps each backup in a file of its own, and never removes one. */
export class FolderVault implements Vault {
  constructor(readonly folder: string = join(sideshowHome(), "backups")) {}

  async latest(board: string): Promise<Backup | undefined> {
    const names = await readdir(this.folder).catch(() => [])
    const own = names.filter((name) => name.startsWith(`sideshow-${board}-`) && name.endsWith(".json"))
    for (const name of own.sort().reverse()) {
      // A damaged file gives way to the one before it.
      const backup = await readBackupFile(join(this.folder, name)).catch(() => undefined)
      if (backup) return backup
    }
    return undefined
  }

  async keep(backup: Backup): Promise<void> {
    await writeWhole(join(this.folder, backupFileName(backup)), formatBackup(backup))
  }
}
