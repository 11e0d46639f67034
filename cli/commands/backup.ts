import { writeFile } from "node:fs/promises"
import { Command } from "commander"
import { searchFor, withBoardOptions, type BoardOptions } from "../board-options"

async function backUp(file: string | undefined, options: BoardOptions): Promise<void> {
  const { formatBackup } = await import("../../flash/backup")
  const { backupFileName } = await import("../../flash/node/backup-files")
  const { findRunningBoard, withPort } = await import("../../flash/node/boards")
  const { backUpOverUsb } = await import("../../flash/update")

  const search = await searchFor(options)
  const backup = await withPort(search.host, await findRunningBoard(search), backUpOverUsb)
  const path = file ?? backupFileName(backup)
  await writeFile(path, formatBackup(backup), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? new Error(`${path} exists already. Choose another name.`) : error
  })
  console.log(`Wrote ${path} (records: ${backup.saves.size}).`)
}

export const command: Command = withBoardOptions(
  new Command("backup")
    .description("copy a board's scores, settings and progress to a file")
    .argument("[file]", "a new file (default: named after the board and the time)"),
).action(backUp)
