import { Command } from "commander"
import { searchFor, withBoardOptions, type BoardOptions } from "../board-options"

async function restore(file: string, options: BoardOptions): Promise<void> {
  const { FolderVault, readBackupFile } = await import("../../flash/node/backup-files")
  const { findRunningBoard, withPort } = await import("../../flash/node/boards")
  const { restoreOverUsb } = await import("../../flash/update")

  const backup = await readBackupFile(file)
  const search = await searchFor(options)
  const vault = new FolderVault()
  await withPort(search.host, await findRunningBoard(search), (port) =>
    restoreOverUsb(port, backup, { vault, onProgress: search.onProgress }),
  )
  console.log(`The board has the saves of ${file}. Any that it had before are backed up in ${vault.folder}.`)
}

export const command: Command = withBoardOptions(
  new Command("restore")
    .description("replace a board's saves with those of a backup")
    .argument("<file>", "a file written by backup or by the dashboard"),
).action(restore)
