import * as v from "valibot"
import { wiringProblems } from "./check"
import type { Wiring } from "./wiring"

const NOT_A_PIN = "must be a GPIO number, such as 5"
const pin = v.pipe(v.number(NOT_A_PIN), v.integer(NOT_A_PIN), v.minValue(0, NOT_A_PIN))

// Strict, so that a misspelt part is an error and not a part silently left out.
function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(", ")
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "Object") return `must be an object with ${names}`
    return expected === "never" ? `is not a known field (there are ${names})` : "is missing"
  })
}

const sonar = v.optional(fields({ trigger: pin, echo: pin }))

const schema = fields({
  name: v.pipe(v.string("must be text"), v.regex(/^[\w-]+$/, "may hold only letters, digits, - and _")),
  description: v.string("must be text"),
  runtime: v.picklist(
    ["pico", "pico_w", "esp32_bare", "esp32s3_bare"],
    ({ expected }) => `must be one of ${expected}`,
  ),
  lcd: v.optional(
    fields({ dc: pin, cs: pin, sck: pin, mosi: pin, reset: v.optional(pin), backlight: v.optional(pin) }),
  ),
  buttons: v.optional(fields({ up: pin, down: pin, left: pin, right: pin, press: pin, a: pin, b: pin })),
  sonar,
  secondSonar: sonar,
  infrared: v.optional(pin),
  lamps: v.optional(fields({ green: pin, yellow: pin, red: pin })),
  buzzer: v.optional(pin),
  targets: v.optional(v.array(fields({ servo: pin, ldr: pin }), "must be a list")),
})

/** Checks the shape of a wiring file's content, then whether it can work. `source` names it in errors. */
export function parseWiring(content: unknown, source: string): Wiring {
  const { success, output, issues } = v.safeParse(schema, content)
  const problems = success
    ? wiringProblems(output)
    : issues.map((issue) => `${v.getDotPath(issue) ?? "the file"} ${issue.message}`)
  if (!success || problems.length > 0) throw new Error(`${source} cannot work: ${problems.join("; ")}`)
  return output
}
