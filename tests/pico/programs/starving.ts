import * as ds from "@devicescript/core"

// A fiber that is always ready keeps the runtime from its main loop, and so from USB.
while (true) await ds.sleep(0)
