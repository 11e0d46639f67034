import { readdirSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { formatBackup, makeBackup, parseBackup } from "../../flash/backup"
import { encodeText } from "../../flash/bytes"
import { FolderVault, readBackupFile } from "../../flash/node/backup-files"
import { sampleSaves, scratchFolder } from "./samples"

const backup = makeBackup("0123456789abcdef", sampleSaves())
const text = formatBackup(backup)
const json = JSON.parse(text)
const [key, digits] = Object.entries(json.saves)[0]
const parse = (content) => parseBackup(encodeText(content))
const changed = (changes) => JSON.stringify({ ...json, ...changes })

describe("a backup file", () => {
  test.each([
    ["as written", text],
    ["with a byte-order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["on one line, with a note added", changed({ note: "booth 3" })],
    ["with its digits in capitals", text.replace(digits, digits.toUpperCase())],
  ])("reads the same %s", (_, content) => {
    expect(parse(content)).toEqual(backup)
  })

  test.each([
    ["is not JSON", text.slice(0, -20)],
    ["is not a Sideshow backup", "[]"],
    ["of version 2", changed({ version: 2 })],
    ['"saves" is missing', changed({ saves: undefined })],
    ["is not a table of records", changed({ saves: [] })],
    ["is not a board's id", changed({ board: "../../etc" })],
    ["is not pairs of hex digits", changed({ saves: { [key]: digits.slice(1) } })],
    ["is too large for the board", changed({ saves: { [key]: "00".repeat(232) } })],
    ["has a name that the board cannot store", changed({ saves: { "a\0b": digits } })],
    ["over 64 kB", text + " ".repeat(65_536)],
  ])("is refused if it %s", (reason, content) => {
    expect(() => parse(content)).toThrow(reason)
  })

  test("with any one digit of a record changed is refused", () => {
    const property = fc.property(fc.nat(digits.length - 1), fc.integer({ min: 1, max: 15 }), (at, flip) => {
      const damaged =
        digits.slice(0, at) + (parseInt(digits[at], 16) ^ flip).toString(16) + digits.slice(at + 1)
      expect(() => parse(text.replace(digits, damaged))).toThrow(`the record "${key}"`)
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test("of several gigabytes is refused without being read", async () => {
    const path = join(scratchFolder(), "film.json")
    writeFileSync(path, "")
    truncateSync(path, 3e9)
    await expect(readBackupFile(path)).rejects.toThrow("over 64 kB")
    truncateSync(path, 0)
  })
})

test("a board's damaged record does not spoil its backup", () => {
  const saves = sampleSaves()
  saves.get(key)[3] ^= 1
  expect([...parse(formatBackup(makeBackup(backup.board, saves))).saves]).toEqual([...sampleSaves()].slice(1))
})

test("the folder of automatic backups gives each board its newest sound one", async () => {
  const vault = new FolderVault(join(scratchFolder(), "backups"))
  expect(await vault.latest(backup.board)).toBeUndefined()
  const ofYear = (year, board = backup.board) => ({
    board,
    created: `${year}-01-01T00:00:00.000Z`,
    saves: sampleSaves(year),
  })
  for (const each of [ofYear(2031), ofYear(2030), ofYear(2032, "f".repeat(16))]) await vault.keep(each)
  expect(await vault.latest(backup.board)).toEqual(ofYear(2031))
  truncateSync(
    join(
      vault.folder,
      readdirSync(vault.folder).find((name) => name.includes("2031")),
    ),
    50,
  )
  expect(await vault.latest(backup.board)).toEqual(ofYear(2030))
})
