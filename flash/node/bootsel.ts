import { existsSync } from "node:fs"
import { open, readdir, readFile } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { FlashError, messageOf } from "../errors"
import type { OnProgress } from "../progress"

/** The drive that a board shows while its UF2 bootloader runs. */
export interface Drive {
  path: string
  boardId: string
}

export const RP2040_BOARD_ID = "RPI-RP2"

const INFO_FILE = "INFO_UF2.TXT"
const CHUNK_SIZE = 64 * 1024
const LONGEST_WRITE_MS = 30_000

async function mountPoints(): Promise<string[]> {
  if (process.platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`)
  if (process.platform === "darwin") return (await readdir("/Volumes")).map((name) => join("/Volumes", name))
  const mounts = (await readFile("/proc/mounts", "utf8")).split("\n").map((line) => line.split(" "))
  return mounts.filter(([, , type]) => type === "vfat").map(([, path]) => path.replaceAll("\\040", " "))
}

export async function driveAt(path: string): Promise<Drive | undefined> {
  const info = await readFile(join(path, INFO_FILE), "utf8").catch(() => "")
  const boardId = /^Board-ID: *(\S+)/m.exec(info)?.[1]
  return boardId ? { path, boardId } : undefined
}

export async function findDrives(): Promise<Drive[]> {
  const drives = await Promise.all((await mountPoints()).map(driveAt))
  return drives.filter((drive) => drive !== undefined)
}

/** Some Linux desktops mount a drive only when it is clicked. */
export function hasUnmountedDrive(): boolean {
  return existsSync(`/dev/disk/by-label/${RP2040_BOARD_ID}`)
}

async function inTime<T>(work: Promise<T>): Promise<T> {
  const expiry = sleep(LONGEST_WRITE_MS, undefined, { ref: false }).then(() => {
    throw new Error("it timed out")
  })
  return Promise.race([work, expiry])
}

export async function copyToDrive(
  { path }: Drive,
  image: Uint8Array,
  onProgress?: OnProgress,
): Promise<void> {
  try {
    const file = await inTime(open(join(path, "sideshow.uf2"), "w"))
    try {
      for (let done = 0; done < image.length; done += CHUNK_SIZE) {
        onProgress?.({ state: "writing", done, total: image.length })
        // The board restarts on its last block, and the drive is gone before the system has finished with it.
        const isLast = done + CHUNK_SIZE >= image.length
        const flushed = file.writeFile(image.subarray(done, done + CHUNK_SIZE)).then(() => file.sync())
        await inTime(flushed).catch((error: NodeJS.ErrnoException) => {
          if (!isLast || error.code === "ENOSPC") throw error
        })
      }
    } finally {
      await inTime(file.close()).catch(() => undefined)
    }
    onProgress?.({ state: "writing", done: image.length, total: image.length })
  } catch (error) {
    if (["EACCES", "EPERM", "EROFS"].includes((error as NodeJS.ErrnoException).code ?? "")) {
      const cure = "Mount it as your own user, or let the terminal use removable drives."
      throw new FlashError("no-permission", `${path} may not be written to.`, cure)
    }
    const cure = "Hold BOOTSEL while you plug the Pico back in, and try again."
    throw new FlashError("unplugged", `Copying to ${path} stopped half-way (${messageOf(error)}).`, cure)
  }
}
