import { html, nothing, type TemplateResult } from "lit"
import { customElement, state } from "lit/decorators.js"
import { checkBackupSize, formatBackup, parseBackup, sameSaves, type Backup } from "../../flash/backup"
import { scoreTables, type ScoreTable } from "../../shared/host/save-records"
import { TABLE_ROWS } from "../../shared/protocol/saves"
import { board } from "../board/board"
import { choice } from "../elements/fields"
import { lettering } from "../elements/lettering"
import type { Plot } from "../elements/line-plot"
import "../elements/line-plot"
import { PageElement } from "../elements/page-element"
import { datedName, download, fileButton } from "../files"
import { attempt } from "../notices"
import { history, nameOf, playsAsCsv, type Play } from "../scores/history"
import { readSaves, restore, saves, whenMade } from "../scores/keeper"
import type { Unsubscribe } from "../signal"

// The page holds a fixed number of points and rows, however long the history is.
const CHARTED_PLAYS = 200
const LISTED_PLAYS = 8

const CHART: Plot = {
  description: "The score of each recent play, and the best so far",
  height: 200,
  lines: [
    { label: "Best so far", ink: "second" },
    { label: "Score", ink: "first", style: "dots" },
  ],
  xUnit: "",
}

const WHEN = new Intl.DateTimeFormat([], {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
})

const nameOfTable = ({ title, modeName }: ScoreTable): string => nameOf({ game: title, mode: modeName })

function renderTopFive({ title, modeName, rows }: ScoreTable): TemplateResult {
  const places = Array.from(
    { length: TABLE_ROWS },
    (_, place) => rows[place] ?? { initials: "---", score: 0 },
  )
  return html`<div class="top-five">
    <table>
      <caption>
        ${lettering(title)}
        <span class="mode">${modeName}</span>
      </caption>
      <thead class="unseen">
        <tr>
          <th>Place</th>
          <th>Initials</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        ${places.map(
          ({ initials, score }, row) =>
            html`<tr class=${score ? "" : "hint"}>
              <td>${row + 1}</td>
              <td>${initials}</td>
              <td>${score || ""}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`
}

function chartData(plays: Play[]): number[][] {
  let best = 0
  const bests = plays.map(({ score }) => (best = Math.max(best, score)))
  const columns = [plays.map((_, index) => index + 1), bests, plays.map(({ score }) => score)]
  return columns.map((column) => column.slice(-CHARTED_PLAYS))
}

function renderPlays(plays: Play[]): TemplateResult {
  const data = chartData(plays)
  const mean = plays.reduce((sum, { score }) => sum + score, 0) / plays.length
  const renderPlay = ({ time, board, initials, score }: Play): TemplateResult =>
    html`<tr>
      <td>${WHEN.format(time)}</td>
      <td>${board}</td>
      <td>${initials}</td>
      <td>${score}</td>
    </tr>`
  return html`<p class="readout">
      ${plays.length.toLocaleString()} ${plays.length === 1 ? "play" : "plays"}, averaging ${mean.toFixed(1)}
    </p>
    <line-plot .plot=${CHART} .data=${data} .range=${[0, Math.max(10, ...data[1]) * 1.1]}></line-plot>
    <table class="plays" aria-label="Latest plays">
      <thead>
        <tr>
          <th>When</th>
          <th>Board</th>
          <th>Initials</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        ${plays.slice(-LISTED_PLAYS).reverse().map(renderPlay)}
      </tbody>
    </table>`
}

async function saveToFile(): Promise<void> {
  download(datedName("backup", "json"), formatBackup(await readSaves()))
}

async function restoreFromFile(file: File): Promise<string> {
  checkBackupSize(file.size, file.name)
  return restore(parseBackup(new Uint8Array(await file.arrayBuffer()), file.name))
}

async function clearHistory(): Promise<void> {
  if (confirm(`Forget all ${history.plays.length} plays? The board keeps its top fives.`))
    await history.clear()
}

function renderBackup(backup: Backup): TemplateResult {
  const isOnBoard = saves.current && sameSaves(saves.current.saves, backup.saves)
  const button = html`<button
    class="end"
    aria-label="Restore the backup of ${whenMade(backup)}"
    @click=${() => attempt(() => restore(backup))}
  >
    Restore
  </button>`
  return html`<li class="row">
    ${whenMade(backup)} ${isOnBoard ? html`<span class="hint end">On the board</span>` : button}
  </li>`
}

@customElement("scores-view")
export class ScoresView extends PageElement {
  @state() private chosen?: string

  protected override subscriptions(): Unsubscribe[] {
    return [this.renderOn(history.changed), this.renderOn(saves.changed), this.renderOn(board.changed)]
  }

  protected override render(): TemplateResult {
    const tables = scoreTables(saves.current?.saves ?? new Map())
    return html`<div class="stack">
      <section class="panel">
        <div class="row">
          <h2>${lettering("Top five")}</h2>
          ${saves.current ? nothing : html`<span class="hint">The board is read between games.</span>`}
        </div>
        <div class="tables">${tables.map(renderTopFive)}</div>
      </section>
      <div class="columns">${this.renderHistory(tables)} ${this.renderBackups()}</div>
    </div>`
  }

  private renderHistory(tables: ScoreTable[]): TemplateResult {
    const groups = history.byGame
    const names = [...new Set([...tables.map(nameOfTable), ...groups.keys()])]
    const latest = history.plays.at(-1)
    const chosen = this.chosen ?? (latest ? nameOf(latest) : names[0])
    const plays = groups.get(chosen)
    const isEmpty = history.plays.length === 0
    return html`<section class="panel">
      <div class="row">
        <h2>${lettering("History")}</h2>
        ${choice("Game and mode", names, chosen, (name) => (this.chosen = name))}
        <button
          ?disabled=${isEmpty}
          @click=${() => download(datedName("plays", "csv"), playsAsCsv(history.plays))}
        >
          Export CSV
        </button>
        <button ?disabled=${isEmpty} @click=${() => attempt(clearHistory)}>Clear</button>
      </div>
      ${plays ? renderPlays(plays) : html`<p class="empty">No plays yet. Every game that ends while this page is open is noted here.</p>`}
    </section>`
  }

  private renderBackups(): TemplateResult {
    return html`<section class="panel">
      <h2>${lettering("Backups")}</h2>
      <p class="hint">Scores, settings and progress are backed up in this browser whenever they change.</p>
      <div class="row">
        <button @click=${() => attempt(saveToFile)}>Save to a file</button>
        ${fileButton("Restore a file", ".json", (file) => void attempt(() => restoreFromFile(file)))}
      </div>
      ${
        saves.backups.length > 0
          ? html`<ul class="backups">
              ${saves.backups.map(renderBackup)}
            </ul>`
          : nothing
      }
    </section>`
  }
}
