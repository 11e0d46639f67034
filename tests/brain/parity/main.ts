// Prints puzzles for ever, each after its level, round and seed.
import * as ds from "@devicescript/core"
import { state } from "../../../shared/engine/state"
import { seedPuzzle } from "../../../shared/games/brain/flow"
import { Brain, Maze } from "../../../shared/games/brain/layout"
import { PUZZLES } from "../../../shared/games/brain/levels"
import { ROUNDS } from "../../../shared/games/brain/screens.data"

for (let count = 0; ; count++) {
  for (let level = 0; level < 3; level++) {
    const seed = Math.imul(count, 0x2f6b4a27) & 0x7fffffff
    const round = count % ROUNDS[level]
    state.fillAt(0, state.length, 0)
    state.setAt(Brain.Seed, "i32", seed)
    state[Brain.Level] = level
    state[Brain.Round] = round
    seedPuzzle()
    PUZZLES[level].begin()
    while (!PUZZLES[level].generate()) await ds.sleep(1)
    // The log cuts long lines.
    console.log(`=${level} ${round + 1} ${seed}`)
    console.log(`=${state.slice(Brain.Puzzle, Brain.Puzzle + 40).toString("hex")}`)
    console.log(`=${state.slice(Brain.Puzzle + 40, Maze.Walls + 58).toString("hex")}`)
    await ds.sleep(1)
  }
}
