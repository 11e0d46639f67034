// Puts firmware on a board, with the same code as `sideshow flash`. Each function returns what to tell the user.
import { installOnEsp32 } from "../../flash/esp32"
import { buildSaveKeepingUf2 } from "../../flash/image"
import type { OnProgress } from "../../flash/progress"
import { LARGEST_RUNTIME_FILE, parseRuntime, type Runtime } from "../../flash/runtime-file"
import { updateOverUsb } from "../../flash/update"
import type { Wiring } from "../../wiring/wiring"
import { download } from "../files"
import { loadFirmware } from "../firmware"
import { vault } from "../scores/vault"
import { board } from "./board"
import { usb } from "./usb"
import { bestWay, wasCancelled } from "./ways"

export async function update(wiring: Wiring, onProgress: OnProgress): Promise<string> {
  const firmware = await loadFirmware(wiring)
  const { written, source } = await board.exclusively((port) =>
    updateOverUsb(port, firmware, { onProgress, vault }),
  )
  const saves =
    source === "vault" ? "Its saves were put back from this browser's backup." : "Its saves are kept."
  return written ? `The board has the new firmware. ${saves}` : "The board already has this very firmware."
}

export async function readRuntime(wiring: Wiring, file: File): Promise<Runtime> {
  // One byte too many is enough for the check to refuse it.
  const bytes = await file.slice(0, LARGEST_RUNTIME_FILE + 1).arrayBuffer()
  return parseRuntime(wiring.runtime, new Uint8Array(bytes), file.name)
}

export async function downloadUf2(wiring: Wiring, runtime: Runtime): Promise<void> {
  const { program } = await loadFirmware(wiring)
  download(`sideshow-${wiring.name}.uf2`, buildSaveKeepingUf2(runtime, program).slice())
}

export async function installByBootloader(
  wiring: Wiring,
  runtime: Runtime,
  onProgress: OnProgress,
): Promise<string | void> {
  const way = bestWay()
  if (!way) return usb.setbacks.emit({})
  try {
    const device = await way.pick()
    const firmware = await loadFirmware(wiring)
    await usb.standAside(() => installOnEsp32(device, runtime, firmware, { onProgress, vault }))
    return "Sideshow is installed. If the board does not connect by itself, reset it and press Connect."
  } catch (error) {
    if (!wasCancelled(error)) throw error
    usb.setbacks.emit({ way })
  }
}
