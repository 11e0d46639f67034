import { describe, expect, it } from "vitest"
import { heapOf } from "../../benchmarks/heap-probe"
import { frameReader, wrapFrame } from "../../link/framing"
import { announcedServices, decodeFrame, ENABLE_PACKETS, encodeFrame } from "../../link/jacdac"
import { createBench } from "../../simulator/bench"
import { type Board, withPlayer } from "../../simulator/player"
import { createVirtualCore, type VirtualCore } from "../../simulator/vm"
import { Profiler } from "../../simulator/vm/profiler"
import { buildFirmware } from "../../toolchain/firmware"
import { vmAssets } from "../../toolchain/vm-assets"
import { loadWiring } from "../../wiring/load"
import { type StartOptions, startBoard } from "../../toolchain/start-board"
import { describeOnCores } from "../support/cores"

const PROBE = { entry: "tests/vm/probe/main.ts", wakeEveryMillisecond: true }
const PIN = { input: 2, crash: 3, servo: 6, beat: 7 }

const startProbe = (options?: StartOptions) => startBoard({ ...PROBE, ...options })

function printed(board: Board, name: string): number {
  const find = () => board.logs.find((line) => line.startsWith(`${name} `))
  board.until(() => find() !== undefined)
  return Number(find()!.split(" ")[1])
}

/** When each turn of the probe's last loop began. */
function beats(board: Board, millis: number): number[] {
  const times: number[] = []
  board.core.onLevel(PIN.beat, (high) => high && times.push(board.core.now()))
  board.run(millis)
  return times
}

describeOnCores("a probing program", (start) => {
  it("meets pulls, the ADC, the buzzer, a servo and an SPI bus that takes its time", async () => {
    const board = await start(PROBE)
    const tones: { micros: number; hertz: number }[] = []
    const sent: number[] = []
    let pulse = 0
    let firstByteMicros = 0
    let lastByteMicros = 0
    board.core.supplyAnalog(26, () => 3.3 / 4)
    board.buzzer.onTone((tone) => tones.push(tone))
    board.core.onPwm(PIN.servo, (_, highMicros) => (pulse = highMicros))
    board.core.onSpi((bytes) => {
      firstByteMicros ||= board.core.now()
      lastByteMicros = board.core.now()
      sent.push(...bytes)
    })

    expect([printed(board, "pulledUp"), printed(board, "pulledDown")]).toEqual([40, 0])
    expect(printed(board, "analog")).toBeCloseTo(0.25, 2)
    expect(printed(board, "turnsWhileSending")).toBeGreaterThan(10)
    board.run(150)

    expect(pulse).toBeCloseTo(2000, -1)
    const note = tones.findLast(({ hertz }) => hertz > 0)!
    expect(note.hertz).toBeCloseTo(500, 0)
    // The runtime ends a note when its main loop next runs, which is within 10 ms.
    expect((tones.at(-1)!.micros - note.micros) / 1000).toBeCloseTo(104.9, -1)
    expect([sent.length, ...sent.slice(0, 6)]).toEqual([200 * 100 * 2, 0, 0, 0xff, 0xff, 0, 0])
    // Ten megahertz is rounded down to 8.93, which needs 36 ms.
    expect(lastByteMicros - firstByteMicros).toBeGreaterThan(34_000)
    expect(lastByteMicros - firstByteMicros).toBeLessThan(50_000)
  })

  it("has its heap measured by what it keeps, and not by its garbage", async () => {
    const board = await start(PROBE)
    const heap = heapOf(board.core)
    board.run(2500)
    expect(heap.collections).toBeGreaterThan(5)
    // The probe keeps a picture of 10,400 bytes.
    expect(heap.liveBytes).toBeGreaterThan(10_400)
    expect(heap.peakBytes).toBeLessThan(30_000)
  })
})

describe("the virtual board", () => {
  it("reads noise from a floating pin, and a driven one whatever its pull", async () => {
    const [floating, driven] = [await startProbe(), await startProbe()]
    driven.core.drive(PIN.input, true)
    expect(printed(floating, "unpulled") % 40).not.toBe(0)
    expect([printed(driven, "pulledDown"), printed(driven, "unpulled")]).toEqual([40, 40])
  })

  it("repeats a run from its seed, however the time is sliced", async () => {
    const [whole, sliced, other] = [await startProbe(), await startProbe(), await startProbe({ seed: 2 })]
    const slicedBeats = beats(sliced, 0)
    while (sliced.core.now() < 2e6) sliced.run(0.37)
    const wholeBeats = beats(whole, 2000).slice(0, 50)
    expect(wholeBeats).toHaveLength(50)
    expect(slicedBeats.slice(0, 50)).toEqual(wholeBeats)
    expect(sliced.logs).toEqual(whole.logs)
    expect(printed(other, "random")).not.toBe(printed(whole, "random"))
  })

  it("runs an action at its exact time, even while a fiber is busy", async () => {
    const board = await startProbe()
    const due = Array.from({ length: 50 }, (_, index) => 1.8e6 + index * 333)
    const seen: number[] = []
    for (const micros of due.toReversed()) board.core.at(micros, () => seen.push(board.core.now()))
    board.run(2000)
    expect(seen).toEqual(due)
  })

  it("keeps settings in the flash store", async () => {
    const first = await startProbe()
    expect(printed(first, "boots")).toBe(1)
    first.run(50)
    expect(printed(await startProbe({ flashStore: first.core.flashStore() }), "boots")).toBe(2)
  })

  it("reports a crash, and restarts the program five seconds later", async () => {
    const board = await startProbe()
    board.core.drive(PIN.crash, false)
    board.until(() => board.logs.some((line) => line.includes("asked to crash")))
    expect(board.until(() => board.logs.includes("boots 2"), 7000)).toBeGreaterThan(5000)
  })

  it("sends frames over USB only once asked, and lists the buzzer and servo as its own", async () => {
    const board = await startProbe()
    const services: number[] = []
    const frame = (bytes: Uint8Array) =>
      services.push(...decodeFrame(bytes).flatMap((packet) => announcedServices(packet) ?? []))
    board.core.usb.onData(frameReader({ frame }))
    board.run(1500)
    expect(services).toEqual([])
    board.core.usb.write(wrapFrame(encodeFrame(ENABLE_PACKETS)))
    board.run(600)
    expect(services).toEqual(expect.arrayContaining([0x1b57b1d7, 0x12fc9103]))
  })

  it("keeps its pace across the wrap of the microsecond clock", async () => {
    const [plain, wrapping] = [await startProbe(), await startProbe({ uptimeMillis: 2 ** 32 / 1000 - 2500 })]
    const [expected, actual] = [plain, wrapping].map((board) => (board.run(2000), beats(board, 1000).length))
    expect(printed(wrapping, "uptime")).toBeGreaterThan(4_290_000)
    expect(actual / expected).toBeCloseTo(1, 1)
  })

  it("wakes a sleeping ESP32 only on its 10 ms tick, and fills its ADC at 3.1 V", async () => {
    // The probe suits either chip, which saves compiling it again.
    const [{ program }, wiring] = [await buildFirmware({ entry: PROBE.entry }), loadWiring("esp32-s3")]
    const core = createVirtualCore({ assets: vmAssets(), program, wiring, seed: 1 })
    const board = withPlayer(createBench(core, wiring, 1), false)
    board.core.supplyAnalog(4, () => 3.15)
    board.run(2000)
    expect(printed(board, "analog")).toBeGreaterThan(0.999)
    // A packet wakes it as well, and the runtime announces itself twice a second.
    const onTick = beats(board, 1000).filter((micros) => micros % 10_000 < 500)
    expect(onTick).toHaveLength(100)
    expect(beats(board, 1000).length).toBeLessThanOrEqual(102)
  })

  it("measures the idle time", async () => {
    const board = await startProbe()
    const core = board.core as VirtualCore
    let busyMicros = 0
    board.until(() => core.level(PIN.beat) || board.logs.some((line) => line.startsWith("turns")))
    board.run(100)
    const idleBefore = core.idleMicros
    core.onLevel(PIN.beat, (high) => (busyMicros += high ? -core.now() : core.now()))
    board.run(1000)
    expect((core.idleMicros - idleBefore + busyMicros) / 1e6).toBeCloseTo(0.95, 1)
  })

  it("profiles by function and line without changing the run", async () => {
    const profiler = new Profiler((await buildFirmware({ entry: PROBE.entry })).debugInfo)
    const [plain, profiled] = [await startProbe(), await startProbe({ profiler })]
    for (const board of [plain, profiled]) board.run(2000)
    profiler.take()
    const turns = beats(profiled, 500).length
    const { functions, lines } = profiler.profile([profiler.take()])
    expect(turns).toBe(beats(plain, 500).length)
    expect(functions[0]).toMatchObject({ name: "churn", calls: turns })
    expect(lines[0].text).toContain("Buffer.alloc(100)")
    expect(functions.find(({ name }) => name === "main")!.totalMicros).toBeGreaterThan(
      functions[0].totalMicros,
    )
  })

  it("refuses what is not bytecode", async () => {
    const { wiring } = await buildFirmware({ entry: PROBE.entry })
    const program = new Uint8Array(256)
    expect(() => createVirtualCore({ assets: vmAssets(), program, wiring, seed: 1 })).toThrow(
      /refused the program/,
    )
  })
})
