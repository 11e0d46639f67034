import { recall, remember } from "./preferences"
import { Signal } from "./signal"

const system = matchMedia("(prefers-color-scheme: dark)")
const { dataset } = document.documentElement

export const themeChanged = new Signal()
export const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : system.matches)

export function toggleTheme(): void {
  dataset.theme = isDark() ? "light" : "dark"
  remember("theme", dataset.theme)
  themeChanged.emit()
}

dataset.theme = recall("theme", "")
system.addEventListener("change", () => themeChanged.emit())
