// Chooses the way onto whatever board is plugged in: over USB where DeviceScript answers, else by bootloader.
import { CHIPS } from "../../wiring/chips"
import type { SavesOptions, SavesOutcome } from "../backup"
import { FlashError, hasCode } from "../errors"
import { installOnEsp32 } from "../esp32"
import { buildImage, buildSaveKeepingUf2 } from "../image"
import type { Runtime } from "../runtime-file"
import { wrongChip } from "../runtimes"
import {
  secureSavesOverUsb,
  updateOverUsb,
  type Firmware,
  type UpdateOutcome,
  type UsbOptions,
} from "../update"
import { findPort, kindOf, onlyOne, waitFor, withPort, type PortKind, type Search } from "./boards"
import { RP2040_BOARD_ID, type Drive } from "./bootsel"
import type { PortInfo } from "./system-serial"

export interface Installation extends Search, SavesOptions {
  firmware: Firmware
  /** Called only if the runtime has to be written, so that an update needs no network. */
  runtime(): Promise<Runtime>
  /** Write the runtime and a fresh store even if the board answers. */
  reinstall?: boolean
  /** The board's saves may be lost where they cannot be read first. */
  erase?: boolean
}

export interface Installed extends SavesOutcome {
  how: "installed" | "updated" | "unchanged"
}

const PICO_PORTS: PortKind[] = ["pico-runtime", "pico-other"]
const ESP_PORTS: PortKind[] = ["esp-runtime", "esp-bootloader", "bridge"]
const RESTART_SECONDS = 20

const usbOptions = (job: Installation): UsbOptions => ({ ...job, sleep: job.host.sleep })

function update(job: Installation, info: PortInfo): Promise<UpdateOutcome> {
  return withPort(job.host, info, (port) => updateOverUsb(port, job.firmware, usbOptions(job)))
}

/** Nothing if the board has to be reached through its bootloader. */
async function tryUpdate(job: Installation, info: PortInfo): Promise<Installed | undefined> {
  if (job.reinstall) return undefined
  try {
    const { written, ...outcome } = await update(job, info)
    return { ...outcome, how: written ? "updated" : "unchanged" }
  } catch (error) {
    if (hasCode(error, "no-answer", "wrong-runtime")) return undefined
    throw error
  }
}

async function findDrive({ host, firmware }: Installation, except: Drive[] = []): Promise<Drive | undefined> {
  const drives = (await host.drives()).filter(({ path }) => !except.some((other) => other.path === path))
  const drive = onlyOne(drives.filter(({ boardId }) => boardId === RP2040_BOARD_ID))
  if (!drive && drives.some(({ boardId }) => boardId.startsWith("RP2350"))) {
    const { problem } = wrongChip("a Pico 2 (RP2350)", firmware.wiring)
    throw new FlashError("wrong-chip", problem, "DeviceScript runs only on the first Pico and Pico W.")
  }
  return drive
}

function driveMissing({ host }: Installation, otherwise: FlashError): FlashError {
  if (!host.hasUnmountedDrive()) return otherwise
  return new FlashError("drive-not-mounted", "A Pico is in BOOTSEL mode, but its drive is not mounted.")
}

/** A port that has only just appeared may still be getting its permissions, or be held by a modem prober. */
async function updateAfterRestart(job: Installation, others: PortInfo[]): Promise<UpdateOutcome> {
  let failure = new FlashError("no-answer", "The Pico did not come back on USB.", "Replug it and try again.")
  const outcome = await waitFor({ ...job, waitSeconds: RESTART_SECONDS }, "restart", async () => {
    const port = await findPort(job, ["pico-runtime"], others)
    try {
      return port && (await update(job, port))
    } catch (error) {
      if (!hasCode(error, "no-board", "no-permission", "port-busy")) throw error
      failure = error
      return undefined
    }
  })
  if (outcome) return outcome
  throw new FlashError(
    failure.code,
    `The runtime is installed, but the last step failed. ${failure.problem}`,
    `${failure.cure} A Pico with no saves to keep needs no port: hold BOOTSEL as you plug it in, and use --erase.`,
  )
}

async function installOnDrive(job: Installation, drive: Drive, secured?: SavesOutcome): Promise<Installed> {
  const { host, firmware, onProgress } = job
  const runtime = await job.runtime()
  const known: SavesOutcome | undefined =
    secured ?? (job.erase ? { source: "given", saves: job.saves ?? new Map() } : undefined)
  if (known) {
    await host.copy(drive, buildImage(runtime, firmware.program, known.saves), onProgress)
    return { ...known, how: "installed" }
  }
  const others = await host.ports()
  await host.copy(drive, buildSaveKeepingUf2(runtime, firmware.program), onProgress)
  const { source, saves } = await updateAfterRestart(job, others)
  return { source, saves, how: "installed" }
}

async function installOnPico(job: Installation): Promise<Installed> {
  const found = await waitFor(job, "board", async () => {
    if (job.named?.drive) return findDrive(job)
    // Holding BOOTSEL singles a board out, unless the user has named another.
    const drive = job.named?.port ? undefined : await findDrive(job)
    return drive ?? findPort(job, PICO_PORTS)
  })
  if (!found && job.named?.drive) {
    throw new FlashError("not-in-bootsel", `${job.named.drive} is not the drive of a Pico in BOOTSEL mode.`)
  }
  if (!found) throw driveMissing(job, await nothingFound(job))
  if ("boardId" in found) return installOnDrive(job, found)

  // This board shows a port, so any drive that is there now is another's.
  const others = await job.host.drives()
  let secured: SavesOutcome | undefined
  if (kindOf(found) !== "pico-other") {
    const updated = await tryUpdate(job, found)
    if (updated) return updated
    secured = await withPort(job.host, found, (port) => secureSavesOverUsb(port, usbOptions(job))).catch(
      (error: unknown) => {
        if (!hasCode(error, "no-answer")) throw error
        return undefined
      },
    )
  }
  await job.runtime() // A failed download should come before the user is sent to the button.
  const drive = await waitFor(job, "bootsel", () => findDrive(job, others))
  if (drive) return installOnDrive(job, drive, secured)
  throw driveMissing(
    job,
    new FlashError("not-in-bootsel", `The Pico on ${found.path} is not in BOOTSEL mode.`),
  )
}

async function installOnEsp(job: Installation): Promise<Installed> {
  let port = await waitFor(job, "board", () => findPort(job, ESP_PORTS))
  if (!port) throw await nothingFound(job)
  const updated = kindOf(port) === "esp-bootloader" ? undefined : await tryUpdate(job, port)
  if (updated) return updated

  const runtime = await job.runtime()
  // An ESP32-S3 on its own USB port has no bridge to reset it, and comes back as another device.
  if (kindOf(port) === "esp-runtime")
    port = await waitFor(job, "bootloader", () => findPort(job, ["esp-bootloader"]))
  if (!port) throw new FlashError("not-in-bootloader", "The ESP32-S3 is not in its bootloader.")
  return { ...(await installOnEsp32(job.host.device(port), runtime, job.firmware, job)), how: "installed" }
}

/** No board of the wiring's kind has come, so any board that is there is of the other kind. */
async function nothingFound({ host, firmware }: Installation): Promise<FlashError> {
  const kinds = (await host.ports()).map(kindOf)
  const hasDrive = (await host.drives()).some(({ boardId }) => boardId === RP2040_BOARD_ID)
  if (hasDrive || kinds.some((kind) => PICO_PORTS.includes(kind))) return wrongChip("a Pico", firmware.wiring)
  if (kinds.some((kind) => ESP_PORTS.includes(kind))) return wrongChip("probably an ESP32", firmware.wiring)
  return new FlashError("no-board", "No board was found.")
}

export async function install(job: Installation): Promise<Installed> {
  const saves = job.saves ?? (job.erase ? new Map() : undefined)
  const isPico = CHIPS[job.firmware.wiring.runtime].family === "rp2040"
  return (isPico ? installOnPico : installOnEsp)({ ...job, saves })
}
