import { html, nothing, type TemplateResult } from "lit"
import { customElement } from "lit/decorators.js"
import { notices, noticesChanged, notify, type Notice } from "../notices"
import type { Unsubscribe } from "../signal"
import { PageElement } from "./page-element"

function renderNotice([topic, { text, details, isProblem, action, onDismiss }]: [
  string,
  Notice,
]): TemplateResult {
  const dismiss = (): void => {
    notify(topic, undefined)
    onDismiss?.()
  }
  return html`<div class="notice ${isProblem ? "problem" : ""}">
    <div>${text}${details ? html`<pre>${details}</pre>` : nothing}</div>
    ${action ? html`<button class="primary" @click=${action.run}>${action.label}</button>` : nothing}
    <button @click=${dismiss}>Dismiss</button>
  </div>`
}

@customElement("notice-list")
export class NoticeList extends PageElement {
  protected override subscriptions(): Unsubscribe[] {
    return [this.renderOn(noticesChanged)]
  }

  protected override render(): TemplateResult {
    return html`<section class="notices" aria-label="Notices" aria-live="polite">
      ${[...notices].map(renderNotice)}
    </section>`
  }
}
