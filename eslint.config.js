import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import { tsImport } from "tsx/esm/api"
import typescript from "typescript-eslint"

const { boardTraps } = await tsImport("./toolchain/lint/board-traps.ts", import.meta.url)
const { falsyFractions } = await tsImport("./toolchain/lint/falsy-fractions.ts", import.meta.url)

const refuseImports = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
})
const from = (folders) => `^(\\.\\./)+(${folders})/`
const HOST_ONLY = ["**/*.data.ts", "**/*.test.ts", "shared/assets/**", "shared/host/**", "shared/runtime.ts"]

export default defineConfig(
  { ignores: ["dist", ".devicescript"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { process: "readonly", console: "readonly" } } },
  {
    files: ["**/*.ts"],
    ignores: ["tests/**", "**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["{devices,shared,examples}/**/*.ts"],
    ignores: HOST_ONLY,
    plugins: { sideshow: { rules: { "board-traps": boardTraps, "falsy-fractions": falsyFractions } } },
    rules: { "sideshow/board-traps": "error", "sideshow/falsy-fractions": "error" },
  },
  {
    files: ["{shared,examples}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      ...refuseImports(
        `^[^.]|${from("benchmarks|cli|dashboard|devices|flash|link|recordings|simulator|toolchain|wiring")}`,
        "Shared code runs on the board and in the browser, so it imports only shared code.",
      ),
      "no-restricted-globals": ["error", "Date", "performance", "document", "window", "process"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "A game depends on its seed alone: use randomBelow." },
      ],
    },
  },
  {
    files: ["devices/**/*.ts"],
    rules: refuseImports(
      `^(?!\\.|@devicescript/)|${from("benchmarks|cli|dashboard|flash|link|simulator|toolchain|wiring")}`,
      "Firmware imports only DeviceScript and shared code.",
    ),
  },
  {
    files: ["{dashboard,flash,link,recordings,simulator,toolchain,wiring}/**/*.ts"],
    rules: refuseImports(
      from("cli|devices(?!/boards)|tests"),
      "Nothing imports the command line, the firmware or the tests.",
    ),
  },
)
