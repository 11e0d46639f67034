import { messageOf } from "../flash/errors"
import { Signal } from "./signal"

export interface Notice {
  text: string
  /** Shown as it is, below the text. */
  details?: string
  isProblem?: boolean
  action?: { label: string; run(): unknown }
  onDismiss?(): unknown
}

/** What the page has to say above every view. A topic has one notice at a time. */
export const notices = new Map<string, Notice>()
export const noticesChanged = new Signal()

export function notify(topic: string, notice: Notice | undefined): void {
  if (notice) notices.set(topic, notice)
  else if (!notices.delete(topic)) return
  noticesChanged.emit()
}

/** Does something that the user asked for, and shows its failure, or the text that it returns. */
export async function attempt(work: () => Promise<string | void>): Promise<void> {
  notify("outcome", undefined)
  try {
    const text = await work()
    if (text) notify("outcome", { text })
  } catch (error) {
    notify("outcome", { text: messageOf(error), isProblem: true })
  }
}
