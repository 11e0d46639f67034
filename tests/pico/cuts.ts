import { RuntimeClient } from "../../flash/runtime-client"

/** What is left of the store if a write stops when half of the bytes that it changes have changed. */
function halfWay(before, after) {
  const changed = [...after.keys()].filter((at) => before[at] !== after[at])
  const torn = before.slice()
  for (const at of changed.slice(0, changed.length >> 1)) torn[at] = after[at]
  return torn
}

/**
 * The stores that a power cut would leave: before each flash write of `work`, half-way through it, and at
 * the end. `micros` is for how long a cut leaves that store; the first and the last have no limit.
 */
export async function cutsDuring({ core }, work) {
  const writes = []
  core.onFlashWrite((write) => writes.push({ ...write, start: core.now(), store: core.flashStore() }))
  await work()
  const end = { store: core.flashStore(), start: Infinity }
  const cuts = writes.flatMap(({ start, micros, store }, index) => {
    const next = writes[index + 1] ?? end
    return [
      { store: halfWay(store, next.store), micros },
      { store: next.store, micros: next.start - start - micros },
    ]
  })
  return [{ store: writes[0].store, micros: Infinity }, ...cuts]
}

export const withRuntime = (pico, work) =>
  RuntimeClient.use(pico.core.usb, { ...pico.usbOptions, halt: false }, work)

/** Rewrites a record until the runtime has compacted its store. Returns the store before the write that did it. */
export async function wearUntilCompacted(pico, key, values) {
  let [erased, before] = [false, undefined]
  pico.core.onFlashWrite(({ kind }) => (erased ||= kind === "erase"))
  await withRuntime(pico, async (board) => {
    for (let turn = 0; !erased; turn++) {
      before = pico.core.flashStore()
      await board.writeSetting(key, values[turn % values.length])
      pico.run(10)
    }
  })
  pico.run(200)
  return before
}
