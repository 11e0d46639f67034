import { html, type TemplateResult } from "lit"
import { customElement, query, state } from "lit/decorators.js"
import { messageOf } from "../../flash/errors"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import { crashMapper } from "../board/crashes"
import { usb } from "../board/usb"
import { checkbox } from "../elements/fields"
import "../elements/firmware-panel"
import { lettering } from "../elements/lettering"
import { PageElement } from "../elements/page-element"
import { datedName, download } from "../files"
import { loadDebugInfo, WIRINGS } from "../firmware"
import { notify } from "../notices"
import type { Unsubscribe } from "../signal"

const REFRESH_MILLIS = 500
/** Leaving a game for the menu may start a save, which must end before the program does. */
const SAVING_MILLIS = 2000
/** The runtime marks what a program prints with ">" or "?", and its starts and crashes with "!" or "*". */
const PROGRAM_LINE = /^[>?!*] /
const CRASH_LINE = /^(! |\* (Exception| ))/

function gauges(): [string, string | undefined][] {
  const { hello, fps, heap, isVirtual } = board
  return [
    ["Wiring", hello?.board],
    ["Firmware", hello && `${hello.version}, protocol ${hello.protocol}`],
    ["Link", usb.state.is === "open" ? usb.state.way.name : isVirtual ? "Virtual" : "Unplugged"],
    ["Frames a second", fps?.toString()],
    [
      "Heap",
      heap ? `${(heap.used / 1024).toFixed(1)} of ${Math.round(heap.size / 1024)} kB` : "Not measured",
    ],
    ["Device", hello?.device],
  ]
}

function measureHeap(): void {
  const { link } = board
  link?.open(Screen.Menu)
  notify("outcome", { text: "Measuring the heap. The board restarts, and is back in about eight seconds." })
  setTimeout(() => link?.measureHeap(), SAVING_MILLIS)
  const stop = link?.on("hello", () => {
    notify("outcome", undefined)
    stop?.()
  })
}

function openSelfTest(): void {
  board.link?.open(Screen.SelfTest)
  location.hash = "screen"
}

@customElement("board-view")
export class BoardView extends PageElement {
  @state() private showsChatter = false
  @state() private addSource = (line: string): string => line
  @query(".log") private log!: HTMLElement | null
  private followsLog = true

  protected override subscriptions(): Unsubscribe[] {
    // On a timer, so that a board that floods its log cannot hold the page up.
    const timer = setInterval(() => this.requestUpdate(), REFRESH_MILLIS)
    this.findSources()
    return [board.changed.listen(() => this.findSources()), () => clearInterval(timer)]
  }

  protected override willUpdate(): void {
    const { log } = this
    this.followsLog = !log || log.scrollTop + log.clientHeight > log.scrollHeight - 20
  }

  protected override updated(): void {
    if (this.followsLog) this.log?.scrollTo(0, this.log.scrollHeight)
  }

  protected override render(): TemplateResult {
    const lines = board.log.filter((line) => this.showsChatter || PROGRAM_LINE.test(line)).map(this.addSource)
    const renderLine = (line: string): TemplateResult =>
      html`<div class=${CRASH_LINE.test(line) ? "error" : ""}>${line}</div>`
    const saveLog = (): void => download(datedName("log", "txt"), board.log.map(this.addSource).join("\n"))
    return html`<div class="columns">
      <div class="stack">
        <section class="panel">
          <div class="row">
            <h2>${lettering("Board")}</h2>
            <button ?disabled=${!board.isLive} @click=${openSelfTest}>Self-test</button>
            <button aria-describedby="heap-hint" ?disabled=${!board.isLive} @click=${measureHeap}>
              Measure the heap
            </button>
          </div>
          <dl class="gauges">
            ${gauges().map(
              ([name, value]) =>
                html`<div>
                  <dt>${name}</dt>
                  <dd>${value ?? "–"}</dd>
                </div>`,
            )}
          </dl>
          <p class="hint" id="heap-hint">
            The runtime reports its heap only when it runs out, so measuring crashes the program on purpose.
            Saves are kept.
          </p>
        </section>
        <section class="panel">
          <div class="row">
            <h2>${lettering("Log")}</h2>
            ${checkbox("The runtime's lines too", this.showsChatter, (on) => (this.showsChatter = on))}
            <button @click=${saveLog}>Save</button>
          </div>
          <div class="log" role="log" aria-live="off" aria-label="The board's log" tabindex="0">
            ${lines.length > 0 ? lines.map(renderLine) : "Nothing yet."}
          </div>
        </section>
      </div>
      <firmware-panel></firmware-panel>
    </div>`
  }

  /** A board that has crashed is silent, so the last one that spoke still names the build. */
  private findSources(): void {
    const wiring = WIRINGS.find(({ name }) => name === board.lastHello?.board)
    this.addSource = (line): string => line
    if (!wiring) return
    loadDebugInfo(wiring).then(
      (debugInfo) => (this.addSource = crashMapper(debugInfo)),
      (error: unknown) => notify("outcome", { text: messageOf(error), isProblem: true }),
    )
  }
}
