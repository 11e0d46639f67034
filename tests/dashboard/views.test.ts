import Papa from "papaparse"
import { describe, expect, it } from "vitest"
import { storePlays } from "../../benchmarks/browser/page"
import { formatBackup, makeBackup, parseBackup } from "../../flash/backup"
import { readStore } from "../../flash/store"
import { RUNTIMES } from "../../flash/runtimes"
import { readRecording } from "../../recordings/read"
import { bytesOf } from "../../shared/assets/pack"
import { scoreTables } from "../../shared/host/save-records"
import { GAME_RECORD_BYTES, seal, TABLES_AT } from "../../shared/protocol/saves"
import { driveBeside } from "../../benchmarks/browser/mirror"
import { boardAtMenu, button, choose, downloaded, notices, openConnected, WAYS } from "./plugged"
import { describeInBrowser, eventually } from "./support"

const savesOn = (board) => readStore(RUNTIMES.pico.storeSize, board.core.flashStore())
const bestOn = (board) => scoreTables(savesOn(board))[0].rows[0]
const bestShown = (page) => page.locator(".top-five tbody tr").first().locator("td").allTextContents()

function backupWith(initials, score) {
  const record = bytesOf(new Uint8Array(GAME_RECORD_BYTES))
  record.set([...Buffer.from(initials), score], TABLES_AT)
  seal(record)
  return formatBackup(makeBackup("0123456789abcdef", new Map([["game.drive", record]])))
}

const [[, ...SERIAL], [, ...USB]] = WAYS

describeInBrowser("The views of a board on USB", (open) => {
  describe("Scores", () => {
    it("notes a play, backs the board up, and offers the backup when it turns up empty", async () => {
      const board = await boardAtMenu()
      const isPlaying = driveBeside(board)
      const { page, cable } = await openConnected(open, "scores", board, ...USB)
      await eventually(() => page.locator("scores-view").innerText()).not.toContain("read between games")
      for (const key of ["a", "a"]) board.tap(key)
      await eventually(isPlaying).toBe(true)
      // Each run is shorter than the link's patience.
      for (let turn = 0; turn < 10; turn++) {
        board.run(1000)
        await page.waitForTimeout(150)
      }
      for (const key of ["b", "up", "a", "left", "left", "down", "a", "a", "a"]) {
        board.tap(key)
        await page.waitForTimeout(200)
      }

      await eventually(() => bestOn(board)?.initials).toBe("BAA")
      const best = bestOn(board)
      await eventually(() => bestShown(page)).toEqual(["1", "BAA", `${best.score}`])
      await page.locator("line-plot canvas").waitFor()
      const { data } = Papa.parse((await downloaded(page, "Export CSV")).toString(), { header: true })
      expect(data).toMatchObject([
        { board: "pico", game: "CALIFORNIA DRIVE", initials: "BAA", score: `${best.score}` },
      ])
      expect(parseBackup(await downloaded(page, "Save to a file")).saves).toEqual(savesOn(board))

      const wiped = await boardAtMenu({ seed: 2 })
      await cable.plug(false)
      cable.use(wiped)
      await cable.plug(true)
      await button(page, "Restore it").click()
      await eventually(() => bestOn(wiped)).toEqual(best)
    })

    it("checks a file whole before restoring it, and keeps users' text as text", async () => {
      const board = await boardAtMenu()
      const { page } = await openConnected(open, "scores", board, ...SERIAL)
      const good = backupWith("<b>", 77)
      await choose(
        page,
        "Restore a file",
        "half.json",
        good
          .replace('"saves": {', '"saves": { "game.target": "0102",')
          .replace(/("game.target": "0102"),(\s+.*)/, "$2,$1"),
      )
      await eventually(() => notices(page)).toMatch(/half.json is damaged: the record "game.target"/)
      await choose(page, "Restore a file", "film.json", Buffer.alloc(1e6))
      await eventually(() => notices(page)).toMatch(/film.json is over 64 kB/)
      expect(savesOn(board).size).toBe(0)

      await choose(page, "Restore a file", "good.json", good)
      await eventually(() => bestShown(page)).toEqual(["1", "<b>", "77"])
      expect(bestOn(board)).toEqual({ initials: "<b>", score: 77 })

      const play = {
        time: 0,
        board: '<img src="x">, "a"',
        game: "@SUM(A1)",
        mode: "-1",
        score: 5,
        initials: "=1+",
      }
      await storePlays(page, [play])
      await page.reload()
      await eventually(() => page.locator(".plays tbody").textContent()).toContain(play.board)
      const { data } = Papa.parse((await downloaded(page, "Export CSV")).toString(), { header: true })
      expect(data).toMatchObject([{ board: play.board, game: "'@SUM(A1)", mode: "'-1", initials: "'=1+" }])
    })
  })

  describe("Sensors", () => {
    it("guides a calibration, and records files that replay can read", async () => {
      const board = await boardAtMenu()
      const { page } = await openConnected(open, "sensors", board, ...USB)
      const says = (words) => eventually(() => page.locator("sensors-view").innerText()).toMatch(words)
      await button(page, "Start").click()
      for (const [lane, mm] of Object.entries({ left: 300, middle: 200, right: 100 })) {
        await says(`in the ${lane} lane`)
        board.road.steering.hold(mm)
        board.run(1000)
        await button(page, "Measure").click()
      }
      await says("lane lines are set")
      await button(page, "Done").click()
      await says(/Right lane, (9|10)\d mm/)

      const record = async (channel, during) => {
        await page.getByLabel("What to record").selectOption(channel)
        await button(page, "Record").click()
        await during()
        const { kind, rows } = readRecording([await downloaded(page, /^Stop and save/)])
        return { kind, values: [...rows].map(({ value }) => value) }
      }
      const distance = await record("Distance", async () => {
        await says(/save \([1-9]/)
        board.road.steering.hold(300)
        await says("Left lane")
      })
      expect(distance.kind).toBe("distance")
      expect([distance.values[0], distance.values.at(-1)].map((mm) => Math.round(mm / 50) * 50)).toEqual([
        100, 300,
      ])

      const light = await record("Light on target 2", async () => {
        await eventually(() => board.gallery.targets[1].angle()).toBeGreaterThan(85)
        board.gallery.flash({ target: 1 }, 100)
        board.run(1500)
        await says(/save \([2-9]/)
      })
      expect(light.kind).toBe("light")
      expect(Math.max(...light.values)).toBeGreaterThan(light.values.at(-1) + 0.1)
    })
  })
})
