import { state } from "../../../engine/state"
import { Hats, Reason } from "../layout"
import { COLOUR_NAMES, NAMES } from "./art.data"

/** One step of the proof that the player's hat cannot be the other colour, in lines that fit the screen. */
export function reasoning(step: number): string[] {
  const world = state[Hats.World]
  const clue = state[Hats.Clue]
  const speaker = state[Hats.First] ^ clue
  const name = NAMES[speaker]
  const friend = NAMES[speaker ^ 1]
  const rival = COLOUR_NAMES[(world >> 2) ^ 1]
  if (step === 1) {
    return [
      `Ada wears ${COLOUR_NAMES[world & 1]} and Ben wears ${COLOUR_NAMES[(world >> 1) & 1]}.`,
      "That leaves both colours for you,",
      "so think about what was said.",
    ]
  }
  if (step === 2) {
    return [
      `Suppose your hat were ${rival}.`,
      `Then ${name} would see ${rival} on you`,
      `and ${COLOUR_NAMES[(world >> (speaker ^ 1)) & 1]} on ${friend}.`,
    ]
  }
  if (step === 4) {
    return [
      `But ${name} said "I ${state[Hats.Knows + clue] ? "" : "don't "}know."`,
      `So your hat cannot be ${rival}.`,
      `It must be ${COLOUR_NAMES[world >> 2]}.`,
    ]
  }
  const worn = COLOUR_NAMES[(world >> speaker) & 1]
  const unworn = COLOUR_NAMES[((world >> speaker) & 1) ^ 1]
  if (state[Hats.Reason] === Reason.WouldCount) {
    return [`The box has no other ${unworn} hat,`, `so ${name} would know:`, `"Mine is ${worn}."`]
  }
  if (state[Hats.Reason] === Reason.WouldInfer) {
    return [
      `${name} would think: "If mine were ${unworn},`,
      `${friend} would ${state[Hats.Knows] ? "not " : ""}have known.`,
      `So I know that mine is ${worn}."`,
    ]
  }
  return [
    `Either colour on ${name} would fit`,
    clue ? `the box and what ${friend} said,` : "the hats left in the box,",
    `so ${name} could not know.`,
  ]
}
