import { html, svg, type TemplateResult } from "lit"
import { customElement } from "lit/decorators.js"
import { board } from "./board/board"
import { usb } from "./board/usb"
import "./elements/connect-help"
import { lettering } from "./elements/lettering"
import "./elements/notice-list"
import { PageElement } from "./elements/page-element"
import { currentRoute, ROUTES } from "./routes"
import { listenTo, type Unsubscribe } from "./signal"
import { isDark, themeChanged, toggleTheme } from "./theme"
import "./views/bench"

const SUN = svg`<circle cx="12" cy="12" r="4" /><path d="M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5" />`
const MOON = svg`<path d="M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z" />`

function sourceName(): string {
  if (usb.state.is === "unused") return "Virtual board"
  if (usb.state.is === "unplugged") return "Unplugged"
  return board.hello ? `${board.hello.board} on USB` : "Waiting for the board"
}

@customElement("sideshow-app")
export class App extends PageElement {
  protected override subscriptions(): Unsubscribe[] {
    const navigated = (): void => {
      this.requestUpdate()
      // Off the link, so that Enter and the space bar reach the game.
      this.querySelector("main")?.focus({ preventScroll: true })
    }
    return [listenTo("hashchange", navigated), this.renderOn(board.changed), this.renderOn(themeChanged)]
  }

  protected override render(): TemplateResult {
    const route = currentRoute()
    const isOpen = usb.state.is === "open"
    void route.load()
    document.title = `${route.title} · Sideshow`
    return html`
      <header class="marquee">
        <div>
          <h1>${lettering("Sideshow")}</h1>
          <nav aria-label="Views">
            ${ROUTES.map(
              ({ id, title }) =>
                html`<a href="#${id}" aria-current=${id === route.id ? "page" : "false"}>${title}</a>`,
            )}
          </nav>
          <div class="row">
            <span class="source ${board.isLive ? "live" : ""}" role="status">${sourceName()}</span>
            <button
              class=${isOpen ? "" : "primary"}
              @click=${() => (isOpen ? usb.disconnect() : usb.connect())}
            >
              ${isOpen ? "Disconnect" : "Connect"}
            </button>
            <button class="icon" aria-label=${isDark() ? "Light theme" : "Dark theme"} @click=${toggleTheme}>
              <svg viewBox="0 0 24 24" aria-hidden="true">${isDark() ? SUN : MOON}</svg>
            </button>
          </div>
        </div>
      </header>
      <notice-list></notice-list>
      <main tabindex="-1" aria-label=${route.title}>${route.view}</main>
      <connect-help></connect-help>
    `
  }
}
