import { playSound } from "../../engine/audio"
import { seedRandom } from "../../engine/random"
import { At, Button, Lamp, Pointer, Request, TICKS_PER_SECOND, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { moveDucks, placeDucks } from "./ducks"
import { Booth, Caption, Look, Mode, Notice, STAGE_WIDTH } from "./layout"
import { endRound, round, showBurst, showRound, startRound } from "./round"
import { COUNT } from "./sounds.data"
import { playStick, startStick } from "./stick"
import { layTargets, moveTargets, startTargets } from "./targets"

const COUNT_TICKS = 30
const READY_TICKS = 3 * COUNT_TICKS
/** A player who is still firing must not dismiss the results unseen. */
const LEAST_RESULT_TICKS = TICKS_PER_SECOND
const MOST_RESULT_TICKS = 8 * TICKS_PER_SECOND

let tick = 0
let readyTicks = 0
let resultTicks = 0
/** The `At.Gallery` and `At.Saturated` that the booth is set up for. */
let gallery = 0
let saturated = 0

function noteSaturation(): void {
  saturated = state[At.Saturated]
  placeDucks()
  const hint = readyTicks ? (gallery ? Notice.Laser : Notice.Stick) : Notice.None
  state[Booth.Notice] = saturated ? Notice.TooBright : hint
}

/** At the start, and whenever the gallery changes: nobody is left waiting on a target that has gone. */
function setUpBooth(): void {
  gallery = state[At.Gallery]
  readyTicks = READY_TICKS
  layTargets()
  startStick()
  noteSaturation()
}

export function startTarget(seed: number): void {
  seedRandom(seed)
  tick = resultTicks = 0
  startRound()
  startTargets()
  setUpBooth()
}

function countDown(): void {
  state[At.Lamps] = Lamp.Yellow
  if (readyTicks % COUNT_TICKS === 0) {
    showBurst(Look.Star, Caption.One - 1 + idiv(readyTicks, COUNT_TICKS), STAGE_WIDTH / 2, 20)
    playSound(COUNT)
  }
  if (--readyTicks === 1 && !saturated) state[Booth.Notice] = Notice.None
}

export function updateTarget(): void {
  if (state[Booth.Over]) {
    const dismissed = state[At.Pressed] & Button.A || state[At.Pointer] === Pointer.Clicked
    if (++resultTicks > (dismissed ? LEAST_RESULT_TICKS : MOST_RESULT_TICKS))
      state[At.Request] = Request.Finish
    return
  }
  if (gallery !== state[At.Gallery]) setUpBooth()
  else if (saturated !== state[At.Saturated]) noteSaturation()
  tick++
  if (!gallery) playStick(tick, !readyTicks)
  if (!readyTicks) moveTargets()
  moveDucks(tick)
  showRound(tick)
  if (readyTicks) countDown()
  else if (state[At.Mode] === Mode.Timed ? !--round.ticksLeft : !round.lives) endRound()
}
