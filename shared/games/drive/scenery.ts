// The LCD cannot take the whole scene on every frame, so all but the road takes turns to move.
import { playSound } from "../../engine/audio"
import { At, Setting, state } from "../../engine/state"
import { idiv } from "../../runtime"
import {
  CARS_PER_PLACE,
  DASH_PERIOD,
  Drive,
  LANE_WIDTH,
  LINE_X,
  PLACE_COUNT,
  SCENERY_PERIOD,
  SIGHT_COUNT,
  SWELL_PERIOD,
} from "./layout"
import { ARRIVAL } from "./sounds.data"
import { setSpeed } from "./traffic"

enum Turn {
  Beach,
  Verge,
  Spare,
}

const SPARE_TURNS_PER_SWELL = 6

let turn = Turn.Beach
let turnsToSwell = 0
/** How far the ground has scrolled, in sixty-fourths of a pixel. */
let ground = 0

export function startScenery(): void {
  turn = Turn.Beach
  turnsToSwell = 0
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

/** Returns true on every third tick, when neither side moves and the frame has time for something else. */
export function moveScenery(speed: number): boolean {
  ground += speed * 3
  state[Drive.Dashes] = (ground >> 6) % DASH_PERIOD
  if (turn === Turn.Spare) {
    turn = Turn.Beach
    return true
  }
  if (turn++ === Turn.Verge) {
    state[Drive.Verge] = ground >> 7
    if (state[Drive.CardX]) placeCardTab()
    return false
  }
  if (ground >= SCENERY_PERIOD << 7) {
    ground -= SCENERY_PERIOD << 7
    state[Drive.Sight] = (state[Drive.Sight] + 1) % SIGHT_COUNT
  }
  state[Drive.Beach] = ground >> 7
  return false
}

/** Changes one thing at most: the score and speed, the postcard, or a strip of the sea. */
export function useSpareTurn(): void {
  const place = state[Drive.Place] + 1
  if (state[Drive.PanelScore] !== state[At.Score]) {
    state.blitAt(Drive.PanelScore, state, At.Score, 2)
    setSpeed()
  } else if (place < PLACE_COUNT && state[At.Score] >= place * CARS_PER_PLACE) {
    state[Drive.Place] = place
    playSound(ARRIVAL)
  } else if (--turnsToSwell < 0) {
    turnsToSwell = SPARE_TURNS_PER_SWELL - 1
    state[Drive.Swell] = (state[Drive.Swell] + 1) % SWELL_PERIOD
  }
}
