import { playSound } from "../../engine/audio"
import { seedRandom } from "../../engine/random"
import { At, Button, Lamp, Pointer, Request, TICKS_PER_SECOND, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { moveDucks, placeDucks } from "./ducks"
import { Booth, Caption, Look, Mode, Notice, STAGE_WIDTH } from "./layout"
import { ageBurst, blinkLamp, endRound, round, showBurst, startRound, updateReadout } from "./round"
import { COUNT } from "./sounds.data"
import { playStick, startStick } from "./stick"
import { hitTarget, layTargets, moveTargets, startTargets } from "./targets"

const COUNT_TICKS = 30
const READY_TICKS = 3 * COUNT_TICKS
/** A player who is still firing must not dismiss the results unseen. */
const LEAST_RESULT_TICKS = TICKS_PER_SECOND
const MOST_RESULT_TICKS = 8 * TICKS_PER_SECOND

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
  resultTicks = 0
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

/** The sight moves on every tick. All else takes turns, so that a frame has one other thing to paint. */
function takeTurn(tick: number): void {
  if (!(tick & 1)) {
    if (!readyTicks) moveTargets()
  } else if (!ageBurst() && !updateReadout((tick >> 1) & 3)) moveDucks(tick >> 1)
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
  round.tick++
  const hits = round.hits
  if (!gallery) playStick(!readyTicks)
  else if (state[At.Hits] & state[At.Raised]) hitTarget(false)
  // A hit is enough work for one frame, and the servo's command waits for the painting.
  if (hits === round.hits) takeTurn(round.tick)
  blinkLamp()
  if (readyTicks) countDown()
  else if (state[At.Mode] === Mode.Timed ? !--round.ticksLeft : !round.lives) endRound()
}
