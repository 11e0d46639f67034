import { notify } from "./notices"

export interface BuildReport {
  /** Changes with each build that succeeds. */
  build: string
  busy: boolean
  error?: string
}

/** In a checkout, `sideshow serve` rebuilds whenever a source file is saved. The page reloads to follow it. */
export function followRebuilds(): void {
  const served = document.querySelector<HTMLMetaElement>("meta[name=sideshow-build]")?.content
  if (!served) return
  new EventSource("builds").onmessage = ({ data }: MessageEvent<string>): void => {
    const { build, busy, error } = JSON.parse(data) as BuildReport
    if (busy) notify("build", { text: "Rebuilding…" })
    else if (error)
      notify("build", {
        text: "The build failed, so the board runs the last good one.",
        details: error,
        isProblem: true,
      })
    else if (build !== served) location.reload()
    else notify("build", undefined)
  }
}
