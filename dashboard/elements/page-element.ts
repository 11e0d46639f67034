import { LitElement } from "lit"
import type { Signal, Unsubscribe } from "../signal"

/** An element without a shadow root, so that one stylesheet, labels and focus work across the page. */
export class PageElement extends LitElement {
  private active: Unsubscribe[] = []

  /** What to listen to for as long as the element is on the page. */
  protected subscriptions(): Unsubscribe[] {
    return []
  }

  protected renderOn<Value>(signal: Signal<Value>): Unsubscribe {
    return signal.listen(() => this.requestUpdate())
  }

  protected override createRenderRoot(): HTMLElement {
    return this
  }

  override connectedCallback(): void {
    super.connectedCallback()
    this.active = this.subscriptions()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.active.forEach((unsubscribe) => unsubscribe())
  }
}
