// Misbehaves in the way that its "fault" setting names, so that one build serves every test of updating.
import * as ds from "@devicescript/core"
import { readSetting } from "@devicescript/settings"

const fault = await readSetting<string>("fault")
console.log("started")
if (fault === "crashes") throw new Error("crashed")
while (fault === "spins");
while (fault === "starves") await ds.sleep(0)
