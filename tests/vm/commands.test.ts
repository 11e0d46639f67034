import { spawnSync } from "node:child_process"
import { tmpdir } from "node:os"
import { describe, expect, it } from "vitest"
import { COMMAND } from "../../benchmarks/host"
import { describeProfile, profileWorkload } from "../../benchmarks/profile"
import { describeResults } from "../../benchmarks/report"
import { isMet } from "../../benchmarks/row"
import { planJobs } from "../../benchmarks/run"
import { SECTIONS } from "../../benchmarks/sections"
import { pressing } from "../../benchmarks/workload"
import { allWorkloads } from "../../benchmarks/workloads"
import { command as bench } from "../../cli/commands/bench"
import { Screen } from "../../shared/shell/screens"

function sideshow(...args: string[]) {
  const env = { ...process.env, SIDESHOW_PICO_FILES: `${tmpdir()}/no-pico-files` }
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", env })
}

const workload = (name: string) => allWorkloads().find((one) => one.name === name)!

describe("sideshow bench", () => {
  it("measures a section, and says why the emulated Pico is left out", () => {
    const { stdout, status } = sideshow("bench", "boot", "--json")
    const [virtual, pico] = JSON.parse(stdout)
    expect(status).toBe(0)
    expect(virtual).toMatchObject({ place: "virtual", rows: [{ unit: "s", atMost: 2, met: true }] })
    // The runtime alone takes this long to start a program.
    expect(virtual.rows[0].value).toBeGreaterThan(1)
    expect(pico).toMatchObject({ place: "pico", rows: [], skipped: expect.stringContaining("fetch-pico") })
  })

  it("refuses a choice that would measure nothing", () => {
    expect(() => planJobs(["fps"])).toThrow(/no section "fps".*frames/)
    expect(() => planJobs(["replay"], "pico")).toThrow("--on pico")
  })

  it("names every section in its help", () => {
    for (const { name } of SECTIONS) expect(bench.helpInformation()).toContain(name)
  })

  it("marks a missed target and a failed section, and judges no baseline", () => {
    const rows = [
      { name: "slow", value: 36, unit: "ms", atMost: 35 },
      { name: "steady", value: 99, unit: "%", atLeast: 99 },
      { name: "baseline", value: 86, unit: "ms" },
    ].map((row) => ({ ...row, met: isMet(row) }))
    const report = describeResults([
      { section: "buttons", place: "virtual", rows },
      { section: "noise", place: "virtual", rows: [], failed: "it broke" },
    ])
    expect(report.match(/^.*MISSED/gm)).toEqual([expect.stringMatching(/^slow/)])
    expect(report).toContain("noise FAILED: it broke")
    expect(report).toContain("Targets met: 1 of 2")
  })
})

describe("sideshow profile", () => {
  it("accounts for a game's frames by function and line", async () => {
    const profile = await profileWorkload(workload("drive"), 500, false, {})
    const update = profile.functions.find(({ name }) => name === "updateDrive")!
    expect(update.path).toContain("shared/games/drive/")
    expect(update.calls / profile.profiledFrames).toBeCloseTo(1, 1)
    const byLine = profile.lines.reduce((sum, { micros }) => sum + micros, profile.collectionMicros)
    expect(byLine).toBeCloseTo(profile.programMicros)
    expect(describeProfile(profile, 100)).toMatch(/updateDrive +shared\/games\/drive\/\w+\.ts:\d+/)
  })

  it("picks out the late frames", async () => {
    const paging = { ...workload("scores"), screen: Screen.Scores, play: pressing(() => "right") }
    const { summary, profiledFrames, programMicros } = await profileWorkload(paging, 1000, true, {})
    expect(profiledFrames).toBeGreaterThan(5)
    expect(profiledFrames).toBeLessThan(summary.frames / 2)
    expect(programMicros / profiledFrames).toBeGreaterThan(10_000)
  })

  it("lists what can be profiled", () => {
    const { stderr, status } = sideshow("profile", "chess")
    expect(status).toBe(1)
    expect(stderr).toMatch(/^sideshow: There is no game or screen "chess".* drive,.* menu,/)
  })
})
