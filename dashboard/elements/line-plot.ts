import { html, type TemplateResult } from "lit"
import { customElement, property } from "lit/decorators.js"
import uPlot from "uplot"
import "uplot/dist/uPlot.min.css"
import type { Unsubscribe } from "../signal"
import { isDark, themeChanged } from "../theme"
import { PageElement } from "./page-element"

const INKS = {
  light: { first: "#c92a36", second: "#1464b0", guide: "#585a78", grid: "#e2d5b8" },
  dark: { first: "#ffd93f", second: "#4fd8e0", guide: "#b4bbd4", grid: "#34366b" },
}

const currentInks = (): typeof INKS.dark => INKS[isDark() ? "dark" : "light"]

export interface Plot {
  /** For those who cannot see it. */
  description: string
  height: number
  lines: { label?: string; ink: "first" | "second" | "guide"; style?: "dots" | "dashes" }[]
  xUnit: string
  xRange?: [number, number]
}

@customElement("line-plot")
export class LinePlot extends PageElement {
  @property({ attribute: false }) plot!: Plot
  @property({ attribute: false }) data: (number | null)[][] = []
  /** The ends of the y axis. */
  @property({ attribute: false }) range: [number, number] = [0, 1]
  private chart?: uPlot

  protected override subscriptions(): Unsubscribe[] {
    const redraw = (): void => {
      this.discard()
      this.requestUpdate()
    }
    const resizing = new ResizeObserver(() => this.clientWidth !== this.chart?.width && redraw())
    resizing.observe(this)
    return [themeChanged.listen(redraw), () => resizing.disconnect(), () => this.discard()]
  }

  protected override render(): TemplateResult {
    const { description, lines } = this.plot
    const key = ({ label, ink, style }: Plot["lines"][number]): unknown =>
      label && html`<li class=${style ?? "line"} style="--mark: ${currentInks()[ink]}">${label}</li>`
    return html`<div role="img" aria-label=${description}></div>
      <ul class="legend" aria-hidden="true">
        ${lines.map(key)}
      </ul>`
  }

  protected override updated(): void {
    const data = this.data as uPlot.AlignedData
    if (this.chart) this.chart.setData(data)
    else if (this.isConnected) this.chart = new uPlot(this.options(), data, this.querySelector("div")!)
  }

  private discard(): void {
    this.chart?.destroy()
    this.chart = undefined
  }

  private options(): uPlot.Options {
    const { height, lines, xUnit, xRange } = this.plot
    const inks = currentInks()
    const axis = {
      font: `12px ${getComputedStyle(this).fontFamily}`,
      stroke: inks.guide,
      grid: { stroke: inks.grid, width: 1 },
      ticks: { show: false },
    }
    const series = lines.map(({ ink, style }) => ({
      stroke: inks[ink],
      width: style === "dashes" ? 1.5 : 2.5,
      dash: style === "dashes" ? [6, 5] : undefined,
      paths: style === "dots" ? (): null => null : undefined,
      points: { show: style === "dots", size: 4, width: 0, fill: inks[ink] },
    }))
    const whole = (_: uPlot, ticks: number[]): string[] =>
      ticks.map((tick) => (Number.isInteger(tick) ? `${tick}${xUnit}` : ""))
    return {
      width: this.clientWidth,
      height,
      cursor: { show: false },
      legend: { show: false },
      scales: { x: { time: false, range: xRange }, y: { range: () => this.range } },
      axes: [
        { ...axis, size: 24, values: whole },
        { ...axis, size: 44 },
      ],
      series: [{}, ...series],
    }
  }
}
