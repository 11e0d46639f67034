import { beforeAll, expect, it } from "vitest"
import { buildSaveKeepingUf2 } from "../../flash/image"
import { backUpOverUsb, restoreOverUsb, updateOverUsb } from "../../flash/update"
import { At, Setting } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { buildFirmware } from "../../toolchain/firmware"
import { storeAfterUf2 } from "../flash/samples"
import { mirrored } from "../../simulator/mirrored"
import { describeOnPico, files, imageOf, playedSaves, powerOn, stockRuntime } from "./files"

describeOnPico("an update over USB", () => {
  let arcade
  beforeAll(async () => void (arcade = await buildFirmware()))

  async function running(name) {
    const program = await buildFirmware({ entry: `tests/pico/programs/${name}.ts` })
    const pico = powerOn(imageOf(program, playedSaves()))
    pico.run(3000)
    return pico
  }

  /** Updates, and checks that the arcade then runs and knows the high score. */
  async function expectUpdate(pico) {
    const outcome = await updateOverUsb(pico.core.usb, arcade, pico.usbOptions)
    pico.untilMenu()
    const watch = mirrored(pico)
    for (const button of ["a", "a"]) pico.tap(button)
    expect(watch.screen()).toBe(Screen.Playing)
    expect(watch.state.getAt(At.Best, "u16")).toBe(41)
    expect(pico.saves()).toEqual(playedSaves())
    return outcome
  }

  it("replaces the program in mid-game, and keeps a setting that the player changed", async () => {
    const pico = powerOn(imageOf(await buildFirmware({ withoutGames: ["brain"] }), playedSaves()))
    pico.untilMenu()
    pico.tap("press")
    pico.run(1000)
    const saves = pico.saves()
    expect(saves).not.toEqual(playedSaves())
    for (const button of ["a", "a"]) pico.tap(button)

    expect((await updateOverUsb(pico.core.usb, arcade, pico.usbOptions)).written).toBe(true)
    const watch = mirrored(pico)
    expect([watch.screen(), watch.state[Setting.Music]]).toEqual([Screen.Menu, 0])
    expect(pico.saves()).toEqual(saves)
    watch.link.close()
    expect((await updateOverUsb(pico.core.usb, arcade, pico.usbOptions)).written).toBe(false)
  })

  it("puts the arcade on a bare runtime, which resets to take up the servos and the buzzer", async () => {
    const pico = powerOn(files.runtime)
    pico.run(2000)
    await updateOverUsb(pico.core.usb, arcade, pico.usbOptions)
    pico.untilMenu()
    expect(pico.core.resets).toBe(1)
    pico.buttons.set("down", true)
    pico.until(() => pico.buzzer.tone.hertz > 0, 500)
  })

  it.each([
    ["crashing", /Unhandled exception/],
    ["spinning", /spinning/],
  ])("is not blocked by a %s program", async (name, report) => {
    const pico = await running(name)
    expect(pico.logs.join("\n")).toMatch(report)
    await expectUpdate(pico)
  })

  it("is not blocked by a program whose sleep never ends, which is a fault of the stock runtime", async () => {
    const pico = await running("sleeping")
    let lastFrame = pico.core.now()
    pico.core.onLevel(7, () => (lastFrame = pico.core.now()))
    pico.until(() => pico.core.now() - lastFrame > 3e6, 120_000)
    await expectUpdate(pico)
  })

  it("reaches a program that starves USB in the second after a replug", async () => {
    const frozen = await running("starving")
    await expect(updateOverUsb(frozen.core.usb, arcade, frozen.usbOptions)).rejects.toThrow(/Replug/)
    const replugged = powerOn(files.runtime, frozen.core.flashStore())
    replugged.run(600)
    await expectUpdate(replugged)
  })

  it("keeps the saves through BOOTSEL too, where they cannot be read", async () => {
    const frozen = await running("starving")
    const uf2 = buildSaveKeepingUf2(stockRuntime(), arcade.program)
    await expectUpdate(powerOn(uf2, storeAfterUf2(uf2, frozen.core.flashStore())))
  })

  it("carries a backup from one board to another", async () => {
    const [first, second] = [powerOn(imageOf(arcade, playedSaves())), powerOn(imageOf(arcade))]
    first.untilMenu()
    second.untilMenu()
    await restoreOverUsb(
      second.core.usb,
      await backUpOverUsb(first.core.usb, first.usbOptions),
      second.usbOptions,
    )
    expect(second.saves()).toEqual(playedSaves())
  })
})
