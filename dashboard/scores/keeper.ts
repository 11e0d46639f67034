// Works behind every view: notes each play, and backs the board's saves up whenever they may have changed.
import { sameSaves, type Backup } from "../../flash/backup"
import { backUpOverUsb, restoreOverUsb } from "../../flash/update"
import { At } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import { attempt, notify } from "../notices"
import { Signal } from "../signal"
import { history, type Play } from "./history"
import { playWatcher } from "./play-watcher"
import { offers, vault } from "./vault"

const CHECK_MILLIS = 1000
/** The board writes a moment after a change, and later still if a servo is moving. */
const READS_AFTER_CHANGE = 3

export const saves = {
  changed: new Signal(),
  /** What the board holds, as last read. */
  current: undefined as Backup | undefined,
  /** This board's backups in the browser, newest first. */
  backups: [] as Backup[],
}

let readsDue = READS_AFTER_CHANGE
let revision: number | undefined
let watchPlays: ((frame: Uint8Array) => void) | undefined
let followed: unknown

export const whenMade = ({ created }: Backup): string =>
  new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" })

export async function readSaves(): Promise<Backup> {
  const backup = await board.exclusively((port) => backUpOverUsb(port))
  const latest = await vault.latest(backup.board)
  const isFirstLook = saves.current?.board !== backup.board
  if (backup.saves.size > 0 && !(latest && sameSaves(latest.saves, backup.saves))) await vault.keep(backup)
  if (isFirstLook && backup.saves.size === 0 && latest) await offers.make(latest)
  if (isFirstLook) showOffer(await offers.get(backup.board))

  Object.assign(saves, { current: backup, backups: await vault.all(backup.board) })
  saves.changed.emit()
  return backup
}

function showOffer(backup: Backup | undefined): void {
  notify(
    "offer",
    backup && {
      text: `This board turned up with no scores or settings. This browser has its backup of ${whenMade(backup)}.`,
      action: { label: "Restore it", run: () => attempt(() => restore(backup)) },
      onDismiss: () => offers.withdraw(backup.board),
    },
  )
}

/** What the board held before is backed up first, so a restore can be undone. */
export async function restore(backup: Backup): Promise<string> {
  await board.exclusively((port) => restoreOverUsb(port, backup, { vault }))
  if (saves.current) await offers.withdraw(saves.current.board)
  showOffer(undefined)
  readsDue = READS_AFTER_CHANGE
  return `The board has the saves of ${whenMade(backup)}.`
}

const storageFailed = (): void => notify("storage", { text: "This browser cannot store the play history." })
const keepPlay = (play: Play): void => void history.keep(play).catch(storageFailed)

/** Starts afresh for each board, and each time that one restarts or comes back. */
function follow(): void {
  const hello = board.isLive ? board.hello : undefined
  if (hello === followed) return
  followed = hello
  watchPlays = hello && playWatcher(board.isVirtual ? "virtual" : hello.board, keepPlay)
  readsDue = READS_AFTER_CHANGE
  Object.assign(saves, { current: undefined, backups: [] })
  showOffer(undefined)
  saves.changed.emit()
}

// Reading takes a little of the board's time, so it waits until nobody is playing.
async function readIfDue(): Promise<void> {
  if (readsDue > 0 && board.isLive && !board.isBusy && board.state?.[At.Screen] !== Screen.Playing) {
    // A board that does not answer shows as lost, and is read again when it is back.
    await readSaves().then(
      () => readsDue--,
      () => undefined,
    )
  }
  setTimeout(() => void readIfDue(), CHECK_MILLIS)
}

board.changed.listen(follow)
board.frames.listen((frame) => {
  watchPlays?.(frame)
  if (frame[At.Revision] !== revision && frame[At.Screen] !== Screen.Demo) readsDue = READS_AFTER_CHANGE
  revision = frame[At.Revision]
})
follow()
void readIfDue()
history.load().catch(storageFailed)
