// California Drive at its busiest, on either core: top speed, a noisy sonar, music and the dashboard's link.
import { At } from "../shared/engine/state"
import { Drive, TOP_SPEED } from "../shared/games/drive/layout"
import { Screen } from "../shared/shell/screens"
import { attachLink } from "../simulator/attach-link"
import { LANE_MM, noiseLevel } from "../simulator/parts/road"
import type { Board } from "../simulator/player"
import { chooseLane } from "./drive-bot"

/** The mirror's lag, and part of the tracker's. */
const AGE_TICKS = 3
const HAND_MM_PER_MICRO = 500e-6

/** Puts a card in the middle lane. The function that it returns slides it to a lane, as a hand would. */
export function cardInHand({ core, road }: Board): (lane: number) => void {
  let slide = { micros: 0, fromMm: LANE_MM[1], toMm: LANE_MM[1] }
  function cardAt(micros: number): number {
    const reach = Math.max(0, micros - slide.micros) * HAND_MM_PER_MICRO
    return slide.fromMm + Math.max(-reach, Math.min(reach, slide.toMm - slide.fromMm))
  }
  road.steering?.hold(cardAt)
  return (lane) => (slide = { micros: core.now(), fromMm: cardAt(core.now()), toMm: LANE_MM[lane] })
}

/**
 * Takes a freshly powered board into rush hour, and leaves a driver at the card for as long as the board runs.
 * Returns a check to call after measuring, which throws if the game was ever anything but at top speed.
 */
export function driveAtTopSpeed(board: Board): () => void {
  const slideTo = cardInHand(board)
  board.road.noise = noiseLevel(1)
  board.untilMenu()

  let lane = 1
  let atTopSpeed = false
  let slowFrames = 0
  attachLink(board.core).on("frame", (state) => {
    const playing = state[At.Screen] === Screen.Playing
    atTopSpeed = playing && state[Drive.Speed] === TOP_SPEED && !state[Drive.Countdown] && !state[Drive.Crash]
    if (!atTopSpeed) slowFrames++
    if (playing) slideTo((lane = chooseLane(state, AGE_TICKS, lane)))
  })
  for (const button of ["a", "right", "a"] as const) board.tap(button)
  board.until(() => atTopSpeed)
  slowFrames = 0
  return () => {
    if (slowFrames) throw new Error("California Drive crashed or paused while it was being measured.")
  }
}
