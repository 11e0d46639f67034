import { drawCentred, drawPicture, drawText } from "../../../engine/draw"
import { Colour, paintMask, strips } from "../../../engine/screen"
import { shown, state } from "../../../engine/state"
import { drawBar } from "../ceremony"
import { Answer, Hats, REASONING_STEPS } from "../layout"
import { drawBrackets, drawSticker } from "../paint"
import { BUBBLES, CHOICES, HAT_ART, PEOPLE, SMALL_HAT, STAGE } from "./art.data"
import { reasoning } from "./reasoning"
import { guessedRight } from "./rules"

const UNKNOWN_HAT = 2

function drawStage(step: number): void {
  const world = state[Hats.World]
  const supposing = step === 2 || step === 3
  drawPicture(STAGE, 0, 0)
  for (let person = 0; person < 3; person++) {
    const x = person === 2 ? 102 : 26 + person * 152
    let hat = (world >> person) & 1
    if (person === 2) hat = step ? (supposing ? hat ^ 1 : hat) : UNKNOWN_HAT
    drawSticker(PEOPLE[person], x, 60)
    drawSticker(HAT_ART[hat], x, 43)
  }
  drawCentred(supposing ? "You?" : "You", 120, 92, Colour.Yellow, 1)
  const count = state[Hats.Blacks] + state[Hats.Whites]
  for (let hat = 0; hat < count; hat++) {
    const colour = hat < state[Hats.Blacks] ? Colour.Black : Colour.White
    paintMask(SMALL_HAT, 121 - count * 6 + hat * 12, 28, colour)
  }
  if (!step) {
    drawBar("What colour is your hat?", Colour.White)
    drawPicture(CHOICES, 0, 0)
    return
  }
  const right = guessedRight()
  drawBar(right ? "Right! Here is why." : "Wrong. Here is why.", right ? Colour.Green : Colour.Pink)
  const action = step === REASONING_STEPS && !right ? "again" : "next"
  drawText(`${step}/${REASONING_STEPS} A:${action}`, 172, 3, Colour.Grey, 1)
  const lines = reasoning(step)
  for (let line = 0; line < 3; line++) drawText(lines[line], 6, 104 + line * 10, Colour.White, 1)
}

function frameChoice(choice: number, colour: Colour): number {
  const left = Answer.Left + choice * Answer.Width
  drawBrackets(left, Answer.Top, Answer.Width, Answer.Height, 8, colour)
  return strips(left, 8) | strips(left + Answer.Width - 8, 8)
}

export function drawHats(fresh: boolean): number {
  const step = state[Hats.Step]
  const heard = state[Hats.Heard]
  const choice = state[Hats.Choice]
  let changed = 0
  if (fresh) drawStage(step)
  for (let turn = fresh ? 0 : shown[Hats.Heard]; turn < heard; turn++) {
    const x = state[Hats.First] ^ turn ? 156 : 4
    drawPicture(BUBBLES[state[Hats.Knows + turn]], x, 16)
    drawText(turn ? "2" : "1", x + 6, 23, Colour.White, 1)
    changed |= strips(x, 80)
  }
  // The highlight appears once everyone has spoken, which is when an answer is taken.
  const spoken = state[Hats.Statements]
  if (!step && heard === spoken && (fresh || shown[Hats.Heard] < spoken || choice !== shown[Hats.Choice])) {
    if (!fresh && choice !== shown[Hats.Choice]) changed |= frameChoice(choice ^ 1, Colour.Navy)
    changed |= frameChoice(choice, Colour.Yellow)
  }
  return changed
}
