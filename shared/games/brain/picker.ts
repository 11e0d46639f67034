import { playSound } from "../../engine/audio"
import { drawPicture, drawText } from "../../engine/draw"
import { Colour, paintMask, screen, strips } from "../../engine/screen"
import { At, Button, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { starsFor } from "./ceremony"
import { beginLevel, confirmed } from "./flow"
import { Brain, CHOSEN_ROUNDS, Card, Level } from "./layout"
import { drawBrackets } from "./paint"
import { CARD_ART, FIRST_RESULT, PICKER, ROUNDS, ROUND_LABELS, SMALL_STAR } from "./screens.data"
import { TICK } from "./sounds.data"

export function roundsLeft(level: number): number {
  return level * Card.Pitch + (Card.Pitch - ROUNDS[level] * Card.RoundPitch) / 2
}

export function updatePicker(): void {
  const moved = state[At.Repeated]
  let level = state[Brain.Level]
  if (moved & Button.Left) level = (level + 2) % 3
  if (moved & Button.Right) level = (level + 1) % 3
  if (state[At.Pointer]) level = Math.min(idiv(state[At.PointerX], Card.Pitch), Level.Hats)
  state[Brain.Level] = level

  // The hats have to be won three in a row, so they always start at the first deal.
  const rounds = level === Level.Hats ? 1 : ROUNDS[level]
  let round = state[CHOSEN_ROUNDS + level]
  if (moved & Button.Up) round++
  if (moved & Button.Down) round += rounds - 1
  if (
    state[At.Pointer] &&
    state[At.PointerY] >= Card.RoundsTop &&
    state[At.PointerY] < Card.RoundsTop + Card.RoundsHeight
  ) {
    round = Math.min(idiv(Math.max(state[At.PointerX] - roundsLeft(level), 0), Card.RoundPitch), rounds - 1)
  }
  state[CHOSEN_ROUNDS + level] = round % rounds

  if (moved) playSound(TICK)
  if (confirmed()) beginLevel(round % rounds)
}

/** Brackets, because a whole frame would touch every strip of the card. */
function markCard(level: number, colour: Colour): number {
  const left = level * Card.Pitch
  drawBrackets(left, 17, Card.Pitch, 106, 8, colour)
  return strips(left, 8) | strips(left + 72, 8)
}

/** The row of rounds, green once solved, and the best result of the chosen one. */
function drawRecord(level: number): number {
  const round = state[CHOSEN_ROUNDS + level]
  const left = level * Card.Pitch
  const results = Brain.Progress + FIRST_RESULT[level]
  const first = roundsLeft(level)
  screen.fillRect(left + 4, Card.RoundsTop, 72, 30, Colour.Black)
  for (let index = 0; level !== Level.Hats && index < ROUNDS[level]; index++) {
    const chosen = index === round
    const colour = chosen ? Colour.Blue : state[results + index] ? Colour.Forest : Colour.Navy
    screen.fillRect(
      first + index * Card.RoundPitch,
      Card.RoundsTop + 1,
      11,
      chosen ? Card.RoundsHeight : 11,
      colour,
    )
  }
  drawPicture(ROUND_LABELS[level], left, Card.RoundsTop + 3)
  const best = state[results + round]
  const stars = starsFor(best)
  for (let star = 0; star < 3; star++) {
    paintMask(SMALL_STAR, left + 7 + star * 10, 108, star < stars ? Colour.Yellow : Colour.Slate)
  }
  drawText(best ? `${best}%` : "new", left + 46, 109, best ? Colour.Yellow : Colour.Grey, 1)
  return strips(left, Card.Pitch)
}

export function drawPicker(fresh: boolean): number {
  const level = state[Brain.Level]
  let changed = 0
  if (fresh) drawPicture(PICKER, 0, 0)
  for (let card = 0; card < 3; card++) {
    if (fresh) drawPicture(CARD_ART[card], card * Card.Pitch + 3, 20)
    if (fresh || state[CHOSEN_ROUNDS + card] !== shown[CHOSEN_ROUNDS + card]) changed |= drawRecord(card)
  }
  if (!fresh && level === shown[Brain.Level]) return changed
  if (!fresh) changed |= markCard(shown[Brain.Level], Colour.Navy)
  return changed | markCard(level, Colour.Yellow)
}
