import { readdirSync } from "node:fs"
import { basename } from "node:path"
import { Command, type OutputConfiguration } from "commander"
import { VERSION } from "../toolchain/paths"

const ONE_LINE: OutputConfiguration = {
  outputError(message, write) {
    const lines = message.trim().split("\n")
    write(`sideshow: ${lines.join(" ").replace(/^error: /, "")}\n`)
  },
}

const program = new Command("sideshow")
  .description("A three-game arcade for the RP2040 and ESP32. With no command, it serves the dashboard.")
  .version(VERSION)
  .configureOutput(ONE_LINE)

const names = readdirSync(new URL("commands", import.meta.url)).map((file) => basename(file, ".ts"))
// Loading only the command that was asked for keeps start-up short.
for (const name of names.includes(process.argv[2]) ? [process.argv[2]] : names) {
  const { command } = (await import(`./commands/${name}.ts`)) as { command: Command }
  program.addCommand(command.configureOutput(ONE_LINE), {
    isDefault: name === "serve" && !/^[a-z]/i.test(process.argv[2] ?? ""),
  })
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1))

try {
  await program.parseAsync()
} catch (error) {
  console.error(`sideshow: ${error instanceof Error ? error.message : String(error)}`)
  process.exit(1)
}
