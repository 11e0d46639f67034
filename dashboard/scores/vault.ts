import { createStore, del, get, set, update } from "idb-keyval"
import type { Backup, Vault } from "../../flash/backup"

const BACKUPS_PER_BOARD = 20

const store = createStore("sideshow-backups", "boards")

/** Backups in the browser's storage. */
export const vault = {
  /** Newest first. */
  async all(board: string): Promise<Backup[]> {
    return (await get<Backup[]>(board, store)) ?? []
  },
  async latest(board: string): Promise<Backup | undefined> {
    return (await vault.all(board))[0]
  },
  keep(backup: Backup): Promise<void> {
    return update<Backup[]>(backup.board, (kept = []) => [backup, ...kept].slice(0, BACKUPS_PER_BOARD), store)
  },
} satisfies Vault & Record<string, unknown>

/** The backup of a board that turned up empty. It is set aside, so that newer backups cannot push it out. */
export const offers = {
  get: (board: string): Promise<Backup | undefined> => get<Backup>(`offer ${board}`, store),
  make: (backup: Backup): Promise<void> => set(`offer ${backup.board}`, backup, store),
  withdraw: (board: string): Promise<void> => del(`offer ${board}`, store),
}
