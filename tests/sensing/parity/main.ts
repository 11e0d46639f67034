import * as ds from "@devicescript/core"
import { STEPS, begin, step } from "./script"

begin()
for (let count = 0; count < STEPS; count++) {
  console.log(`=${step()}`)
  await ds.sleep(1)
}
console.log("done")
