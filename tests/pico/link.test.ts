// The dashboard's link and its backup code, on one port of the real runtime. tests/link holds the mirror to the LCD.
import { beforeAll, expect, it } from "vitest"
import { makeBackup } from "../../flash/backup"
import { backUpOverUsb, restoreOverUsb } from "../../flash/update"
import { At, Button } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { mirrored } from "../../simulator/mirrored"
import { seededRandom } from "../../simulator/random"
import { buildFirmware } from "../../toolchain/firmware"
import { tamperedCable } from "../link/cable"
import { describeOnPico, imageOf, playedSaves, powerOn } from "./files"

function click(pico, link, button) {
  for (const held of [button, 0]) {
    link.setButtons(held)
    pico.run(2)
  }
}

function startGame(pico, watch, game) {
  watch.link.open(Screen.Instructions, game)
  click(pico, watch.link, Button.A)
  pico.until(() => watch.screen() === Screen.Playing)
}

describeOnPico("the dashboard's link", () => {
  let arcade
  beforeAll(async () => void (arcade = await buildFirmware()))

  function connected(firmware, saves?, cable = (port) => port) {
    const pico = powerOn(imageOf(firmware, saves))
    pico.untilMenu()
    return { pico, watch: mirrored(pico, cable(pico.core.usb)) }
  }

  it("carries each command once, though frames are lost and repeated", async () => {
    const random = seededRandom(3)
    const unreliable = (frame) => [[], [frame, frame]][Math.floor(random() * 5)] ?? [frame]
    const { pico, watch } = connected(
      await buildFirmware({ extraGames: ["tests/console/trial"], withoutGames: ["brain"] }),
      undefined,
      (port) => tamperedCable(port, { toBoard: unreliable, toLaptop: unreliable }),
    )
    expect(watch.link.hello).toMatchObject({ board: "pico", compatible: true })
    startGame(pico, watch, 2)
    for (let press = 0; press < 15; press++) click(pico, watch.link, Button.Right)
    pico.until(() => watch.state[At.Score] >= 15, 10_000)
    pico.run(1000)
    expect(watch.state[At.Score]).toBe(15)
  })

  it("backs up in mid-game, while the mirror runs on", async () => {
    const { pico, watch } = connected(arcade, playedSaves())
    startGame(pico, watch, 0)
    const [frames, micros] = [watch.frames, pico.core.now()]
    expect((await backUpOverUsb(pico.core.usb, pico.usbOptions)).saves).toEqual(playedSaves())
    pico.run(500)
    expect(watch.screen()).toBe(Screen.Playing)
    expect((watch.frames - frames) / ((pico.core.now() - micros) / 1e6)).toBeGreaterThan(55)
  })

  it("restores a backup, finds the restarted program again, and sees the high score", async () => {
    const { pico, watch } = connected(arcade)
    startGame(pico, watch, 0)
    expect(watch.state[At.Best]).toBe(0)
    await restoreOverUsb(pico.core.usb, makeBackup("0".repeat(16), playedSaves()), pico.usbOptions)
    pico.until(() => watch.screen() === Screen.Menu)
    startGame(pico, watch, 0)
    expect(watch.state[At.Best]).toBe(41)
  })
})
