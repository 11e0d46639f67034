// The LCD cannot take the whole scene on every frame, so all but the road takes turns to move.
import { At, Setting, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { DASH_PERIOD, Drive, LANE_WIDTH, LINE_X, SCENERY_PERIOD, SIGHT_COUNT, SWELL_PERIOD } from "./layout"

enum Turn {
  Beach,
  Verge,
  Panel,
}

/** Every so many of the panel's turns go to the sea. */
const ROUNDS_PER_SWELL = 4

let turn = Turn.Beach
let round = 0
/** How far the ground has scrolled, in sixty-fourths of a pixel. */
let ground = 0

export function startScenery(): void {
  turn = Turn.Beach
  round = 0
  ground = 0
}

/** The tab meets a lane line on the screen just as the card meets it on the road. */
export function placeCardTab(): void {
  const near = state[Setting.NearLine]
  const beyond = (state.getAt(At.FilteredMm, "u16") >> 1) - near
  let along = idiv(beyond * LANE_WIDTH, state[Setting.FarLine] - near || 1)
  if (state[Setting.Reversed]) along = LANE_WIDTH - along
  state[Drive.CardX] = LINE_X - 3 + (along < -14 ? -14 : along > 35 ? 35 : along)
}

export function moveScenery(byCard: boolean): void {
  ground += state[Drive.Speed] * 3
  state[Drive.Dashes] = (ground >> 6) % DASH_PERIOD
  if (turn === Turn.Beach) {
    turn = Turn.Verge
    if (ground >= SCENERY_PERIOD << 7) {
      ground -= SCENERY_PERIOD << 7
      state[Drive.Sight] = (state[Drive.Sight] + 1) % SIGHT_COUNT
    }
    state[Drive.Beach] = ground >> 7
  } else if (turn === Turn.Verge) {
    turn = Turn.Panel
    state[Drive.Verge] = ground >> 7
    if (byCard) placeCardTab()
  } else {
    turn = Turn.Beach
    round = (round + 1) % (ROUNDS_PER_SWELL * SWELL_PERIOD)
    if (round % ROUNDS_PER_SWELL) state.blitAt(Drive.PanelScore, state, At.Score, 2)
    else state[Drive.Swell] = idiv(round, ROUNDS_PER_SWELL)
  }
}
