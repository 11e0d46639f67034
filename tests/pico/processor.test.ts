import fc from "fast-check"
import { RP2040 } from "rp2040js"
import { describe, expect, it } from "vitest"
import { Clock } from "../../simulator/pico/clock"
import { FlashCache } from "../../simulator/pico/flash-cache"
import { Processor } from "../../simulator/pico/processor"
import { translateRegion } from "../../simulator/pico/region"

const CODE = 0x20001000
const DATA = 0x20000000
const DATA_BYTES = 0x2000
const WAIT_FOR_INTERRUPT = 0xbf30

const between = (min, max) => fc.integer({ min, max })
const word = fc.oneof(fc.integer(), fc.constantFrom(0, 1, -1, 31, 32, 33, 255, 256, 0x7fffffff, -0x80000000))
const words = (value, count) => fc.array(value, { minLength: count, maxLength: count })

describe("translated code against rp2040js's interpreter", () => {
  const [interpreted, translated] = [new RP2040(), new RP2040()]
  const cpu = new Processor(translated, new Clock())

  /** Runs one instruction both ways, and compares registers, flags, memory and cycles. */
  function compare(halfwords, registers, [nz, carry, overflow]) {
    for (const chip of [interpreted, translated]) {
      for (let at = 0; at < DATA_BYTES; at++) chip.sram[at] = at * 37
      halfwords.forEach((halfword, index) => chip.writeUint16(CODE + index * 2, halfword))
      chip.core.registers.set([...registers, DATA + 0x400, registers[0], CODE])
    }
    const { core } = interpreted
    Object.assign(core, { N: nz < 0, Z: nz === 0, C: carry, V: overflow })
    cpu.flags.set([nz, carry, overflow])

    const cycles = core.executeInstruction()
    cpu.cyclesLeft = 0
    const read = (address) => halfwords[(address - CODE) / 2] ?? WAIT_FOR_INTERRUPT
    cpu.registers[15] = translateRegion(CODE, read)(cpu)

    expect([...translated.core.registers]).toEqual([...core.registers])
    expect([cpu.flags[0] < 0, cpu.flags[0] === 0, !!cpu.flags[1], !!cpu.flags[2]]).toEqual([
      core.N,
      core.Z,
      core.C,
      core.V,
    ])
    expect(
      Buffer.compare(translated.sram.subarray(0, DATA_BYTES), interpreted.sram.subarray(0, DATA_BYTES)),
    ).toBe(0)
    expect(-cpu.cyclesLeft).toBe(cycles)
  }

  const flags = fc.tuple(between(-1, 1), fc.boolean(), fc.boolean())
  const check = (halfwords, register, numRuns) =>
    fc.assert(fc.property(halfwords, words(register, 13), flags, compare), { seed: 1, numRuns })
  const oneOf = (...ranges) => fc.tuple(fc.noBias(fc.oneof(...ranges.map(([min, max]) => between(min, max)))))

  it("computes the same", () => {
    const arithmetic = [0x4000, 0x43ff]
    check(
      oneOf([0, 0x3fff], arithmetic, arithmetic, [0xa000, 0xb0ff], [0xb200, 0xb2ff], [0xba00, 0xba3f]),
      word,
      3000,
    )
  })

  it("moves and adds the high registers the same", () => {
    // Comparing with the program counter is unpredictable by the architecture.
    check(oneOf([0x4400, 0x44ff], [0x4500, 0x4577], [0x4600, 0x46ff]), word, 400)
  })

  it("loads and stores the same", () => {
    const address = between(0, 200).map((index) => DATA + index * 4)
    check(
      oneOf([0x4800, 0x4fff], [0x6000, 0x9fff], [0xb400, 0xb5ff], [0xbc00, 0xbdff], [0xc000, 0xcfff]),
      address,
      600,
    )
    const halfAddress = between(0, 200).map((index) => DATA / 2 + index * 4)
    check(oneOf([0x5000, 0x5fff]), halfAddress, 300)
  })

  it("branches and calls the same", () => {
    check(oneOf([0xd000, 0xddff], [0xe000, 0xe7fd], [0x4700, 0x4700], [0x4788, 0x4788]), word, 500)
    check(
      fc.tuple(
        between(0xf000, 0xf7ff),
        between(0, 0xffff).map((bits) => bits | 0xd000),
      ),
      word,
      100,
    )
  })
})

describe("the flash cache", () => {
  it("keeps the two lines of a set that were used last", () => {
    const cache = new FlashCache()
    const [a, b, c] = [0x10000000, 0x10002000, 0x10004000]
    expect([a, a + 7, b, a, c, a, b].map((address) => cache.fetch(address))).toEqual([
      56, 0, 56, 0, 56, 0, 56,
    ])
  })
})
