import { describe, it } from "vitest"
import { buildImage } from "../../flash/image"
import { parseRuntime } from "../../flash/runtime-file"
import { RUNTIMES } from "../../flash/runtimes"
import { readStore } from "../../flash/store"
import { bytesOf } from "../../shared/assets/pack"
import { SAVE_KEYS } from "../../shared/host/save-records"
import { GAME_RECORD_BYTES, SETTINGS_AT, SETTINGS_KEY, TABLES_AT, seal } from "../../shared/protocol/saves"
import { DEFAULT_SETTINGS } from "../../shared/shell/settings.data"
import { createBench } from "../../simulator/bench"
import { findPicoFiles } from "../../simulator/pico/files"
import { createPicoCore } from "../../simulator/pico/pico-core"
import { withPlayer } from "../../simulator/player"
import { loadWiring } from "../../wiring/load"

export const files = findPicoFiles()

/** A suite that needs the emulated Pico. Without its files it is skipped, and says why. */
export function describeOnPico(name, suite) {
  describe(`${name}, on the emulated Pico`, () => (typeof files === "string" ? void it.skip(files) : suite()))
}

export const stockRuntime = () => parseRuntime("pico", files.runtime)

export const imageOf = ({ program }, saves?) => buildImage(stockRuntime(), program, saves)

/** Powers on a Pico that has taken `image`. `usbOptions` lets the flasher wait on its clock. */
export function powerOn(image, flashStore?, { seed = 1, onBattery = false } = {}) {
  const wiring = loadWiring("pico")
  const core = createPicoCore({ image, bootRom: files.bootRom, wiring, flashStore, seed, onBattery })
  const board = withPlayer(createBench(core, wiring, seed), true)
  const saves = () => readStore(RUNTIMES.pico.storeSize, core.flashStore())
  return { ...board, saves, usbOptions: { sleep: board.run } }
}

/** The default settings, and a high score in each game. */
export function playedSaves() {
  const records = SAVE_KEYS.map((key, index) => {
    const isSettings = key === SETTINGS_KEY
    const record = bytesOf(new Uint8Array(isSettings ? DEFAULT_SETTINGS.length + 3 : GAME_RECORD_BYTES))
    if (isSettings) record.set(DEFAULT_SETTINGS, SETTINGS_AT)
    else record.set([...Buffer.from("ABC"), 40 + index, 0], TABLES_AT)
    seal(record)
    return [key, Uint8Array.from(record)]
  })
  return new Map(records)
}
