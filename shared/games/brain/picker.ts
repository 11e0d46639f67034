import { playSound } from "../../engine/audio"
import { drawCentred, drawPicture, drawText } from "../../engine/draw"
import { Colour, screen, strips } from "../../engine/screen"
import { At, Button, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { starsFor } from "./ceremony"
import { beginLevel, confirmed, pickLevel } from "./flow"
import { Brain, Card, Level } from "./layout"
import { CARD_ART, FIRST_RESULT, PICKER, ROUNDS, ROUND_LABELS, SMALL_STAR } from "./screens.data"
import { TICK } from "./sounds.data"

function roundsLeft(level: number): number {
  return level * Card.Pitch + (Card.Pitch - ROUNDS[level] * Card.RoundPitch) / 2
}

export function updatePicker(): void {
  const moved = state[At.Repeated]
  let level = state[Brain.Level]
  if (moved & Button.Left) level = (level + 2) % 3
  if (moved & Button.Right) level = (level + 1) % 3
  if (state[At.Pointer]) level = Math.min(idiv(state[At.PointerX], Card.Pitch), Level.Hats)
  if (level !== state[Brain.Level]) pickLevel(level)

  // The hats have to be won three in a row, so they always start at the first deal.
  const rounds = level === Level.Hats ? 1 : ROUNDS[level]
  let round = state[Brain.Round]
  if (moved & Button.Up) round++
  if (moved & Button.Down) round += rounds - 1
  if (state[At.Pointer] && state[At.PointerY] >= Card.RoundsTop && state[At.PointerY] < Card.RoundsTop + 14) {
    round = Math.min(idiv(Math.max(state[At.PointerX] - roundsLeft(level), 0), Card.RoundPitch), rounds - 1)
  }
  state[Brain.Round] = round % rounds

  if (moved) playSound(TICK)
  if (confirmed()) beginLevel()
}

function drawFrame(level: number, colour: Colour): number {
  const left = level * Card.Pitch + 1
  screen.fillRect(left, 18, 78, 2, colour)
  screen.fillRect(left, 121, 78, 2, colour)
  screen.fillRect(left, 18, 2, 105, colour)
  screen.fillRect(left + 76, 18, 2, 105, colour)
  return strips(left, 78)
}

/** The row of rounds, green once solved, and the best result of the chosen one. */
function drawRecord(level: number, round: number): void {
  const left = level * Card.Pitch
  const results = Brain.Progress + FIRST_RESULT[level]
  const first = roundsLeft(level)
  screen.fillRect(left + 3, Card.RoundsTop, 74, 32, Colour.Black)
  for (let index = 0; level !== Level.Hats && index < ROUNDS[level]; index++) {
    const chosen = index === round
    const colour = chosen ? Colour.Blue : state[results + index] ? Colour.Forest : Colour.Navy
    screen.fillRect(first + index * Card.RoundPitch, Card.RoundsTop + 1, 11, chosen ? 14 : 11, colour)
  }
  drawCentred(ROUND_LABELS[level], left + 40, Card.RoundsTop + 3, Colour.White, 1)
  const best = state[results + round]
  const stars = starsFor(best)
  for (let star = 0; star < 3; star++) {
    screen.drawTransparentImage(
      SMALL_STAR,
      left + 7 + star * 10,
      108,
      star < stars ? Colour.Yellow : Colour.Slate,
    )
  }
  drawText(best ? `${best}%` : "new", left + 46, 109, best ? Colour.Yellow : Colour.Grey, 1)
}

export function drawPicker(fresh: boolean): number {
  const level = state[Brain.Level]
  const before = shown[Brain.Level]
  if (fresh) {
    drawPicture(PICKER, 0, 0)
    for (let card = 0; card < 3; card++) {
      drawPicture(CARD_ART[card], card * Card.Pitch + 3, 20)
      drawFrame(card, Colour.Slate)
      if (card !== level) drawRecord(card, state[Brain.Progress + card] % ROUNDS[card])
    }
  } else if (level === before && state[Brain.Round] === shown[Brain.Round]) {
    return 0
  }
  let changed = 0
  if (!fresh && level !== before) {
    const resumed = state[Brain.Progress + before] % ROUNDS[before]
    changed = drawFrame(before, Colour.Slate)
    if (shown[Brain.Round] !== resumed) drawRecord(before, resumed)
  }
  const round = state[Brain.Round]
  if (fresh || level === before || round !== state[Brain.Progress + level]) drawRecord(level, round)
  if (fresh || level !== before) drawFrame(level, Colour.Yellow)
  return changed | strips(level * Card.Pitch, Card.Pitch)
}
