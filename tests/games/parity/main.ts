import * as ds from "@devicescript/core"
import { At, state } from "../../../shared/engine/state"
import { STEPS, begin, runCount, step } from "./script"

// The log cuts long lines.
const PIECE = 48

for (let run = 0; run < runCount(); run++) {
  begin(run)
  for (let count = 0; count < STEPS; count++) {
    step()
    for (let at = 0; at < At.End; at += PIECE) console.log(`=${state.slice(at, at + PIECE).toString("hex")}`)
    await ds.sleep(1)
  }
}
console.log("done")
