import { html } from "lit"

export const ROUTES = [
  { id: "bench", title: "Bench", view: html`<bench-view></bench-view>`, load: () => Promise.resolve() },
  {
    id: "screen",
    title: "Screen",
    view: html`<screen-view></screen-view>`,
    load: () => import("./views/screen"),
  },
  {
    id: "scores",
    title: "Scores",
    view: html`<scores-view></scores-view>`,
    load: () => import("./views/scores"),
  },
  {
    id: "puzzles",
    title: "Puzzles",
    view: html`<puzzles-view></puzzles-view>`,
    load: () => import("./views/puzzles"),
  },
  {
    id: "sensors",
    title: "Sensors",
    view: html`<sensors-view></sensors-view>`,
    load: () => import("./views/sensors"),
  },
  { id: "board", title: "Board", view: html`<board-view></board-view>`, load: () => import("./views/board") },
]

export function currentRoute(): (typeof ROUTES)[number] {
  return ROUTES.find(({ id }) => location.hash === `#${id}`) ?? ROUTES[0]
}
