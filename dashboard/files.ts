import { html, type TemplateResult } from "lit"

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a")
  link.href = URL.createObjectURL(new Blob([content]))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

/** Such as "sideshow-plays-2027-01-02-1530.csv", in local time. */
export function datedName(what: string, extension: string): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000)
  return `sideshow-${what}-${local.toISOString().slice(0, 16).replace("T", "-").replace(":", "")}.${extension}`
}

export function fileButton(label: string, accept: string, use: (file: File) => void): TemplateResult {
  const chosen = ({ target }: { target: HTMLInputElement }): void => {
    const file = target.files?.[0]
    // Cleared, so that choosing the same file again counts as a change.
    target.value = ""
    if (file) use(file)
  }
  return html`<label class="button">
    ${label}<input class="unseen" type="file" accept=${accept} @change=${chosen} />
  </label>`
}
