import { CHIPS } from "../wiring/chips"
import type { Wiring } from "../wiring/wiring"
import { FlashError } from "./errors"

export type RuntimeName = Wiring["runtime"]

export const RUNTIME_RELEASE = "v2.16.1"

/** A stock DeviceScript runtime: where it is published, and how it lays out the chip's flash. */
export interface RuntimeSpec {
  repository: string
  file: string
  format: "uf2" | "bin"
  /** What the runtime calls itself, in its board configuration and over USB. */
  productId: number
  imageAddress: number
  configAddress: number
  storeAddress: number
  storeSize: number
}

const rp2040 = {
  repository: "microsoft/devicescript-pico",
  format: "uf2" as const,
  imageAddress: 0x1000_0000,
  configAddress: 0x100d_c000,
  storeAddress: 0x100e_0000,
  storeSize: 128 * 1024,
}

const esp32 = {
  repository: "microsoft/devicescript-esp32",
  format: "bin" as const,
  configAddress: 0x9000,
  storeAddress: 0x1c_0000,
  storeSize: 256 * 1024,
}

export const RUNTIMES: Record<RuntimeName, RuntimeSpec> = {
  pico: { ...rp2040, file: "devicescript-rp2040-pico.uf2", productId: 0x3f6e1f0c },
  pico_w: { ...rp2040, file: "devicescript-rp2040w-pico_w.uf2", productId: 0x3a513204 },
  esp32_bare: {
    ...esp32,
    file: "devicescript-esp32-esp32_bare-0x1000.bin",
    productId: 0x3ff6ffeb,
    imageAddress: 0x1000,
  },
  esp32s3_bare: {
    ...esp32,
    file: "devicescript-esp32s3-esp32s3_bare-0x0.bin",
    productId: 0x3e121501,
    imageAddress: 0,
  },
}

export function runtimeUrl(name: RuntimeName): string {
  const { repository, file } = RUNTIMES[name]
  return `https://github.com/${repository}/releases/download/${RUNTIME_RELEASE}/${file}`
}

export function runtimeWithProductId(productId: number | undefined): RuntimeName | undefined {
  return (Object.keys(RUNTIMES) as RuntimeName[]).find((name) => RUNTIMES[name].productId === productId)
}

export function wrongChip(found: string, wiring: Wiring): FlashError {
  const wanted = CHIPS[wiring.runtime].title
  return new FlashError(
    "wrong-chip",
    `The wiring "${wiring.name}" is for the ${wanted}, but this is ${found}.`,
  )
}
