// Every play that this browser has seen.
import { createStore, clear, update, values } from "idb-keyval"
import Papa from "papaparse"
import { Signal } from "../signal"

export interface Play {
  /** Milliseconds since 1970. */
  time: number
  board: string
  game: string
  mode: string
  score: number
  /** Empty unless the score made the top five. */
  initials: string
}

/** Plays are stored an hour to a record: adding one never rewrites the past, and loading takes few reads. */
const RECORD_MILLIS = 3_600_000

const store = createStore("sideshow-plays", "hours")

export const nameOf = ({ game, mode }: Pick<Play, "game" | "mode">): string => `${game} · ${mode}`

class History {
  readonly changed = new Signal()
  /** Oldest first. */
  plays: Play[] = []
  /** The same plays, by `nameOf`. */
  readonly byGame = new Map<string, Play[]>()

  async load(): Promise<void> {
    const hours = await values<Play[]>(store)
    this.plays = []
    this.byGame.clear()
    hours.flat().forEach((play) => this.add(play))
    this.changed.emit()
  }

  /** Adds a play, or stores the changes to the latest one. */
  async keep(play: Play): Promise<void> {
    if (this.plays.at(-1) !== play) this.add(play)
    this.changed.emit()
    const others = (hour: Play[] = []): Play[] => hour.filter(({ time }) => time !== play.time)
    await update<Play[]>(Math.floor(play.time / RECORD_MILLIS), (hour) => [...others(hour), play], store)
  }

  async clear(): Promise<void> {
    await clear(store)
    await this.load()
  }

  private add(play: Play): void {
    const name = nameOf(play)
    if (!this.byGame.has(name)) this.byGame.set(name, [])
    this.byGame.get(name)?.push(play)
    this.plays.push(play)
  }
}

export const history = new History()

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function playsAsCsv(plays: Play[]): string {
  const data = plays.map(({ time, ...play }) => ({ time: new Date(time).toISOString(), ...play }))
  const fields = ["time", "board", "game", "mode", "score", "initials"]
  return Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })
}
