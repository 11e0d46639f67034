import { mkdtempSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { CHIPS } from "../../wiring/chips"
import { connections } from "../../wiring/connections"
import { boardNames, loadWiring } from "../../wiring/load"
import { parseWiring } from "../../wiring/parse"

const changed = (board, changes) => () => parseWiring({ ...loadWiring(board), ...changes }, "It")
const pico = loadWiring("pico")
const handheld = loadWiring("esp32-handheld")

describe("the ready-made wirings", () => {
  test("are seven, each named as its file is", () => {
    const names = [
      "pico",
      "pico-infrared",
      "pico-w",
      "esp32",
      "esp32-handheld",
      "esp32-s3",
      "esp32-s3-infrared",
    ]
    expect(boardNames()).toEqual(names)
    expect(names.map((name) => loadWiring(name).name)).toEqual(names)
  })

  test.each(["pico", "pico-w", "esp32-s3"])("%s carries every part", (name) => {
    expect(connections(loadWiring(name))).toHaveLength(6 + 7 + 4 + 3 + 1 + 6)
  })
})

describe("a wiring is refused for", () => {
  test.each([
    ["a pin used twice", "pico", { buzzer: 7 }, "GP7 is used twice: by Lamps green and by Buzzer signal"],
    ["a shared echo", "pico", { secondSonar: pico.sonar }, "GP4 is used twice"],
    ["no ADC", "pico-infrared", { infrared: 4 }, "GP4, which has no ADC (use 26, 27, 28)"],
    ["the ESP32's second ADC", "esp32", { targets: [{ servo: 19, ldr: 13 }] }, "GPIO13, which has no ADC"],
    ["an output on an input-only pin", "esp32", { buzzer: 36 }, "GPIO36, which is input-only"],
    ["a button with no pull-up", "esp32-handheld", { buttons: { ...handheld.buttons, a: 39 } }, "no pull-up"],
    ["neighbours on a PWM slice", "pico", { buzzer: 7, lamps: undefined }, "share PWM slice 3"],
    ["a PWM slice shared 16 pins apart", "pico", { buzzer: 22, lamps: undefined }, "share PWM slice 3"],
    [
      "a fifth PWM pin",
      "esp32",
      { targets: [...loadWiring("esp32").targets, { servo: 13, ldr: 35 }] },
      "Target 4 servo needs a fifth PWM pin",
    ],
    [
      "swapped SPI pins",
      "pico",
      { lcd: { ...pico.lcd, sck: 11, mosi: 10 } },
      "not the pins of one SPI controller",
    ],
    [
      "pins of two SPI controllers",
      "pico",
      { lcd: { ...pico.lcd, mosi: 7 }, lamps: undefined },
      "one SPI controller",
    ],
    ["slow SPI pins", "esp32-handheld", { lcd: { ...handheld.lcd, sck: 13, mosi: 14 } }, "SCK on GPIO14"],
    ["the status LED's pin", "pico", { buzzer: 25 }, "reserved for the status LED"],
    ["the runtime's log pin", "esp32-s3", { buzzer: 43 }, "reserved for the runtime's log"],
    ["a pin that does not exist", "esp32-s3", { buzzer: 23 }, "GPIO23, which the ESP32-S3 does not have"],
    ["two steering sensors", "pico-infrared", { sonar: pico.sonar }, "keep one"],
    ["a misspelt part", "pico", { buzer: 1 }, "buzer is not a known field"],
    ["a missing signal", "pico", { sonar: { trigger: 5 } }, "sonar.echo is missing"],
    ["a pin's name for its number", "pico", { buzzer: "GP1" }, "buzzer must be a GPIO number"],
  ])("%s", (_, board, changes, reason) => {
    expect(changed(board, changes)).toThrow(reason)
  })

  test("every pin that the runtime does not offer, and no free one that it does", () => {
    const runtimes = fc.constantFrom(...Object.keys(CHIPS))
    const property = fc.property(runtimes, fc.nat(60), (runtime, echo) => {
      const parse = () =>
        parseWiring({ name: "x", description: "", runtime, sonar: { trigger: 4, echo } }, "It")
      if (CHIPS[runtime].pins.includes(echo) && echo !== 4) expect(parse().sonar.echo).toBe(echo)
      else expect(parse).toThrow("It cannot work")
    })
    fc.assert(property, { seed: 1 })
  })
})

describe("a wiring file", () => {
  const path = join(mkdtempSync(join(tmpdir(), "sideshow-")), "mine.json")

  test("may come from Notepad", () => {
    writeFileSync(path, `\uFEFF${JSON.stringify(pico, null, 2).replaceAll("\n", "\r\n")}`)
    expect(loadWiring(path)).toEqual(pico)
  })

  test("that is missing, not JSON or huge is named with the cause", () => {
    expect(() => loadWiring("pica")).toThrow('There is no board "pica". Choose pico, ')
    writeFileSync(path, "{ name: 1 }")
    expect(() => loadWiring(path)).toThrow(`Cannot read ${path} as JSON`)
    writeFileSync(path, " ".repeat(70_000))
    expect(() => loadWiring(path)).toThrow("over 64 kB")
  })
})
