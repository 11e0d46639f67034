import { html, type TemplateResult } from "lit"
import { customElement } from "lit/decorators.js"
import { games } from "../../shared/engine/game"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import "../elements/control-pad"
import { lettering } from "../elements/lettering"
import "../elements/mirror-screen"
import { PageElement } from "../elements/page-element"

@customElement("puzzles-view")
export class PuzzlesView extends PageElement {
  protected override render(): TemplateResult {
    const game = games.findIndex(({ id }) => id === "brain")
    return html`<div class="columns">
      <section class="cabinet" aria-label="Puzzle">
        <div class="bezel"><mirror-screen></mirror-screen></div>
        <control-pad></control-pad>
      </section>
      <section class="panel">
        <h2>${lettering("The Brain Game")}</h2>
        <button class="primary" @click=${() => board.link?.open(Screen.Instructions, game)}>Play</button>
      </section>
    </div>`
  }
}
