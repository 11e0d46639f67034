// What is drawn around the puzzles: the top bar, title cards, results and the ending.
import { drawCentred, drawPicture, drawText } from "../../engine/draw"
import { Colour, WIDTH, paintMask, screen, strips } from "../../engine/screen"
import { At, shown, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { AWNING } from "../../shell/art.data"
import { HAT_ART, PEOPLE } from "./hats/art.data"
import { Brain, Level, Odd, RESULT_COUNT } from "./layout"
import { drawSticker } from "./paint"
import {
  BANNER,
  BAR,
  BIG_STAR,
  ENDING,
  FIREWORKS,
  FIREWORK_PLACES,
  FIRST_RESULT,
  HOP,
  INTERLUDE,
  LEVEL_COLOURS,
  LEVEL_NAMES,
  ROUNDS,
  VERDICTS,
} from "./screens.data"

export const INTERLUDE_TICKS = 54
const MASCOT_WIDTH = 36
const STAR_TICKS = 8
const TOP_SCORE = 1500

export function starsFor(points: number): number {
  return points >= 90 ? 3 : points >= 60 ? 2 : points ? 1 : 0
}

/** Of the best results, from this play or any other. */
export function starsCollected(): number {
  let stars = 0
  for (let result = 0; result < RESULT_COUNT; result++)
    stars += starsFor(state[Brain.Progress + FIRST_RESULT[0] + result])
  return stars
}

export function verdict(): string {
  return VERDICTS[Math.max(starsFor(idiv(100 * state.getAt(At.Score, "u16"), TOP_SCORE)) - 1, 0)]
}

export function drawBar(text: string, colour: Colour): void {
  drawPicture(BAR, 0, 0)
  drawText(`${state[Brain.Round] + 1}/${ROUNDS[state[Brain.Level]]}`, 14, 3, Colour.Grey, 1)
  drawText(text, 38, 3, colour, 1)
}

function bannerTop(): number {
  return state[Brain.Level] === Level.Odd && state[Odd.Y] > 70 ? 14 : 95
}

export function drawBanner(text: string): void {
  const top = bannerTop()
  drawPicture(BANNER, 0, top)
  drawCentred(text, 120, top + 5, Colour.White, 1)
  drawText(`${state[Brain.Points]}%`, 40, top + 23, Colour.Yellow, 1)
}

/** The stars on the banner light up one by one. */
export function drawStars(fresh: boolean): number {
  const timer = state[Brain.Timer]
  if (!fresh && (shown[Brain.Timer] >= 3 * STAR_TICKS || timer >> 3 === shown[Brain.Timer] >> 3)) return 0
  const lit = Math.min(starsFor(state[Brain.Points]), timer >> 3)
  for (let star = 0; star < 3; star++) {
    paintMask(BIG_STAR, 90 + star * 21, bannerTop() + 17, star < lit ? Colour.Yellow : Colour.Slate)
  }
  return strips(90, 60)
}

function runnerX(timer: number): number {
  return timer * 5 - MASCOT_WIDTH + 5
}

function runnerStrips(x: number): number {
  const left = Math.max(x, 0)
  const right = Math.min(x + MASCOT_WIDTH, WIDTH)
  if (right <= left) return 0
  screen.fillRect(left, 66, right - left, 52, Colour.Navy)
  return strips(left, right - left)
}

export function drawInterlude(fresh: boolean): number {
  const level = state[Brain.Level]
  const timer = state[Brain.Timer]
  if (fresh) {
    screen.fill(LEVEL_COLOURS[level])
    drawPicture(INTERLUDE, 0, 0)
    drawPicture(AWNING, 0, 56)
    drawCentred(`LEVEL ${level + 1}`, 120, 7, Colour.White, 1)
    drawCentred(LEVEL_NAMES[level], 120, 20, Colour.Yellow, 2)
    drawCentred(`Round ${state[Brain.Round] + 1} of ${ROUNDS[level]}`, 120, 42, Colour.White, 1)
    drawCentred(`Seed ${state.getAt(Brain.Seed, "i32")}`, 120, 126, Colour.Grey, 1)
  }
  if (timer < 2) return 0
  const x = runnerX(timer)
  const changed = runnerStrips(runnerX(shown[Brain.Timer])) | runnerStrips(x)
  drawSticker(PEOPLE[2], x, 86 - HOP[timer & 15])
  return changed
}

export function drawEnding(fresh: boolean): number {
  const timer = state[Brain.Timer]
  const before = shown[Brain.Timer]
  if (fresh) {
    drawPicture(ENDING, 0, 0)
    drawPicture(AWNING, 0, 0)
    drawCentred(verdict(), 120, 11, Colour.Yellow, 2)
    drawText(`Score ${state.getAt(At.Score, "u16")}`, 6, 124, Colour.White, 1)
    drawText(`${starsCollected()} of ${3 * RESULT_COUNT}`, 103, 124, Colour.White, 1)
  }
  // The fireworks and the hats move on odd and even ticks, so that few strips are sent in any one frame.
  let changed = 0
  for (let index = 0; index < 4; index++) {
    const stage = ((timer + 1 + index * 10) >> 3) & 3
    if (!fresh && stage === (((before + 1 + index * 10) >> 3) & 3)) continue
    const x = FIREWORK_PLACES[index * 3]
    const y = FIREWORK_PLACES[index * 3 + 1]
    screen.fillRect(x, y, 24, 24, Colour.Navy)
    if (stage < FIREWORKS.length) paintMask(FIREWORKS[stage], x, y, FIREWORK_PLACES[index * 3 + 2])
    changed |= strips(x, 24)
  }
  for (let person = 0; person < 3; person++) {
    const x = person === 2 ? 104 : 64 + person * 80
    const y = person === 2 ? 64 : 76
    const lift = tossed(timer, person)
    if (fresh) drawSticker(PEOPLE[person], x - 2, y + 8)
    if (!fresh && lift === tossed(before, person)) continue
    screen.fillRect(x, y - 36, 32, 44, Colour.Navy)
    drawSticker(HAT_ART[person === 2 ? 3 : person], x - 2, y - 14 - lift)
    changed |= strips(x, 32)
  }
  return changed
}

function tossed(timer: number, person: number): number {
  return ((timer >> 5) & 3) === person ? HOP[(timer >> 1) & 15] : 0
}
