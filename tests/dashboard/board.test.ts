import { expect, it } from "vitest"
import { buildImage } from "../../flash/image"
import { RUNTIMES } from "../../flash/runtimes"
import { readStore } from "../../flash/store"
import { frameReader, wrapFrame } from "../../link/framing"
import { decodeFrame, encodeFrame } from "../../link/jacdac"
import { Message, SERVICE_INDEX, StatusAt } from "../../shared/protocol/messages"
import { createBench } from "../../simulator/bench"
import { withPlayer } from "../../simulator/player"
import { createVirtualCore } from "../../simulator/vm"
import { buildFirmware } from "../../toolchain/firmware"
import { vmAssets } from "../../toolchain/vm-assets"
import { FakeEsp32 } from "../flash/fake-esp32"
import { runtimeFile, sampleRuntime, sampleSaves, storeAfterUf2 } from "../flash/samples"
import { storeWith } from "../flash/virtual"
import {
  ANDROID,
  boardAtMenu,
  button,
  choose,
  downloaded,
  notices,
  openBeside,
  openConnected,
  SMALL,
  source,
} from "./plugged"
import { describeInBrowser, eventually } from "./support"

const { storeSize } = RUNTIMES.pico
const holds = (store, program) => Buffer.from(store).includes(Buffer.from(program))

/** Makes the board's status name another version of the protocol. */
function inAnotherProtocol(bytes) {
  const pieces = []
  const frame = (sent) => {
    for (const packet of decodeFrame(sent)) {
      if (packet.serviceIndex === SERVICE_INDEX && packet.command === Message.Status)
        packet.data[StatusAt.Protocol]++
      pieces.push(wrapFrame(encodeFrame(packet)))
    }
  }
  frameReader({ frame })(bytes)
  return pieces
}

/** Gives the page a serial port whose other end is `chip`. */
async function wireBootloader(page, chip) {
  let reader, writer
  await page.exposeFunction("chip", async (call, argument) => {
    if (call === "read")
      return reader.read().then(({ value }) => value && Buffer.from(value).toString("base64"))
    if (call === "write") return writer.write(Buffer.from(argument, "base64"))
    if (call === "close") await reader.cancel()
    await chip[call](argument)
    if (call === "open") [reader, writer] = [chip.readable.getReader(), chip.writable.getWriter()]
  })
  await page.addInitScript(`{
    const port = {
      getInfo: () => (${JSON.stringify(chip.getInfo())}),
      setSignals: (signals) => chip("setSignals", signals),
      close: () => chip("close"),
      async open(options) {
        await chip("open", options)
        const pull = (stream) => chip("read").then((text) => text && stream.enqueue(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))))
        port.readable = new ReadableStream({ pull })
        port.writable = new WritableStream({ write: (bytes) => chip("write", btoa(String.fromCharCode(...bytes))) })
      },
    }
    const serial = Object.assign(new EventTarget(), { requestPort: async () => port, getPorts: async () => [] })
    Object.defineProperty(navigator, "serial", { value: serial })
  }`)
}

describeInBrowser("The Board view", (open) => {
  it("names the link, measures the heap, maps a crash to its source line and keeps the log as text", async () => {
    const { page, cable } = await openConnected(open, "board", await boardAtMenu(), { driver: true }, ANDROID)
    // Android tries WebUSB first, and the driver refuses it.
    await eventually(() => page.locator(".gauges").innerText()).toContain("Web Serial")
    await cable.deliver([Buffer.from('\n> <img src="x"> & co\n')])
    await button(page, "Measure the heap").click()
    await eventually(() => page.locator(".gauges").innerText()).toMatch(/\d\d\.\d of 64 kB/)
    const log = () => page.getByRole("log").innerText()
    await eventually(log).toMatch(/at takeAction \(devices\/link.ts:\d+\) .*bytes\(/)
    expect(await log()).toContain('> <img src="x"> & co')
  })

  it("offers an update to a board of another protocol, shows its progress, and keeps the saves", async () => {
    const { program, wiring } = await buildFirmware()
    const older = Uint8Array.of(...program, ...new Uint8Array(64).fill(0xfe))
    const core = createVirtualCore({
      assets: vmAssets(),
      wiring,
      seed: 1,
      flashStore: storeWith(older, sampleSaves()),
    })
    const { page, cable } = await openBeside(open, "scores", withPlayer(createBench(core, wiring, 1), true))
    cable.tamper = inAnotherProtocol
    await button(page, "Connect").click()
    await button(page, "Update it").click()
    await button(page, "Update over USB").click()
    await page.locator("progress[value]").waitFor()
    cable.tamper = (bytes) => [bytes]

    await eventually(() => notices(page)).toMatch(/has the new firmware. Its saves are kept/)
    await page.locator(".source.live").waitFor({ state: "attached" })
    expect(await source(page)).toBe("pico on USB")
    expect([holds(core.flashStore(), older), holds(core.flashStore(), program)]).toEqual([false, true])
    expect(readStore(storeSize, core.flashStore())).toEqual(sampleSaves())
  })

  it("makes a new Pico's UF2 and flashes a new ESP32, from a runtime that it has checked", async () => {
    const chip = new FakeEsp32("esp32")
    const { program } = await buildFirmware()
    const page = await open("board", {
      ...SMALL,
      async prepare(page) {
        await wireBootloader(page, chip)
        // Any program will do for a chip that only stores it.
        await page.route("**/firmware/esp32.devs", (route) => route.fulfill({ body: Buffer.from(program) }))
      },
    })
    await choose(page, "Choose that file", "wrong.uf2", runtimeFile("esp32_bare"))
    await eventually(() => notices(page)).toContain("wrong.uf2")
    await choose(page, "Choose that file", "pico.uf2", runtimeFile("pico"))
    expect(holds(storeAfterUf2(await downloaded(page, "Save the UF2")), program)).toBe(true)

    await page.getByLabel("Wiring").selectOption("esp32")
    await choose(page, "Choose that file", "esp32.bin", runtimeFile("esp32_bare"))
    await button(page, "Install").click()
    await eventually(() => notices(page)).toContain("Sideshow is installed")
    expect(holds(chip.flash, buildImage(sampleRuntime("esp32_bare"), program))).toBe(true)
  })
})
