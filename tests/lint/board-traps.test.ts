import { ESLint } from "eslint"
import { expect, test } from "vitest"

const eslint = new ESLint()
async function complaints(code, filePath = "shared/games/sample/rules.ts") {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages
    .filter(({ ruleId }) => !ruleId?.startsWith("@typescript"))
    .map(({ message }) => message)
    .join("\n")
}

test.each([
  ["Math.max(a, b, c)", "third argument"],
  ["Math.round(a)", "negative halves"],
  ["list.reduce(add)", "initial value"],
  ["use(a % 0.5)", "drops fractions"],
  ["use((a >>> 0) % 7)", "signed"],
  ["use(list[a / 2])", "fractional index"],
  ["list.length = 0", "aborts"],
  ["picture.transposed()", "aborts"],
  ["screen.drawImage(sprite, 0, 0)", "masks"],
  ["ds.sleep(5)", "timer"],
  ["function before(a: string, b: string) { return a < b }", "order strings"],
  ["let n = 0; function f() { return n++ }; function g() { n += f() }", "reads x after"],
  ["const speed = a / b; if (speed) go()", "not whole is false"],
  [
    "function level(a) { return Math.log(a) }; s.beam = Math.max(level(1), 0); use(a && !s.beam)",
    "not whole",
  ],
  ["Math.random()", "seed"],
  ['import "../../../devices/link"', "only shared code"],
  ['import "@devicescript/core"', "only shared code"],
])("%s is refused in board code", async (code, reason) => {
  expect(await complaints(code)).toContain(reason)
})

test("the safe forms pass, and data files may use all of JavaScript", async () => {
  expect(
    await complaints("function g(a: number) { let n = 0; n += f(a % 2); return Math.max(n, list[a >> 1]) }"),
  ).toBe("")
  expect(await complaints("Math.max(1, 2, Math.round(2.5))", "shared/games/sample/art.data.ts")).toBe("")
})
