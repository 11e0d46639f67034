import { html, nothing, type TemplateResult } from "lit"
import { customElement, query } from "lit/decorators.js"
import { mirrorState } from "../../link/mirror"
import { HEIGHT, WIDTH } from "../../shared/engine/screen"
import { toRgba } from "../../simulator/parts/lcd"
import { board } from "../board/board"
import { FrameQueue } from "../board/frame-queue"
import { usb } from "../board/usb"
import { everyAnimationFrame, type Unsubscribe } from "../signal"
import { lcdCanvas } from "./lcd-canvas"
import { PageElement } from "./page-element"

function whyNoPicture(): string {
  if (usb.state.is === "unplugged") return "The board is unplugged. The picture returns when it does."
  return board.hello?.compatible === false ? "This board needs an update first." : "Waiting for the board…"
}

/** The board's LCD, drawn from its state by the firmware's own view code. */
@customElement("mirror-screen")
export class MirrorScreen extends PageElement {
  @query("canvas") canvas!: HTMLCanvasElement | null
  private readonly pixels = new Uint16Array(WIDTH * HEIGHT)
  private readonly queue = new FrameQueue<Uint8Array>()

  protected override subscriptions(): Unsubscribe[] {
    return [
      this.renderOn(board.changed),
      board.frames.listen((frame) => this.queue.add(frame)),
      everyAnimationFrame((now) => this.paint(now)),
    ]
  }

  protected override render(): TemplateResult {
    return html`${lcdCanvas("The board's screen", () => board.link)}
    ${board.isLive ? nothing : html`<p class="curtain">${whyNoPicture()}</p>`}`
  }

  private paint(now: number): void {
    const frame = this.queue.take(now)
    if (!frame || !mirrorState(frame, this.pixels)) return
    this.canvas?.getContext("2d")?.putImageData(new ImageData(toRgba(this.pixels), WIDTH), 0, 0)
  }
}
