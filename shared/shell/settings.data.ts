import { bytesOf } from "../assets/pack"
import { picture, text } from "../assets/picture"
import { Colour } from "../engine/screen"
import { At, Setting, TRIM_CENTRE } from "../engine/state"
import { Screen } from "./screens"

const SERVOS = [0, 1, 2]

/** A row opens a `Screen`, or changes a `Setting`. Its note has lines of up to 15 letters. */
const ROWS: [label: string, target: Screen | Setting, note: string][] = [
  ["Music", Setting.Music, "Pressing the\nstick in does\nthis too."],
  ["Sounds", Setting.Sounds, "Beeps, hits\nand crashes."],
  ["Calibrate steering", Screen.Calibration, "Fits the lanes\nto your road."],
  ["Self-test", Screen.SelfTest, "Checks every\nwire."],
  ["Reset scores", Screen.ConfirmReset, "Asks before it\nerases anything"],
  ["Lock settings", Setting.Locked, "To get back in,\nhold LEFT and\npress A on\nSettings."],
  ["Sensors, servos", Screen.Parts, "Says which are\nused, and trims\nthe servos."],
  // The rest are on the `Parts` screen.
  ["Steering sensor", Setting.UseSensor, "Auto: used if\nit is found.\n\nOff: the stick\nsteers."],
  [
    "Second sensor",
    Setting.UseSecondSensor,
    "Auto: used if\nit is found.\n\nOff: the stick\nmoves forward\nand back.",
  ],
  ["Target gallery", Setting.UseGallery, "Auto: used if\nit is found.\n\nOff: aim with\nthe stick."],
  ...SERVOS.map((servo): (typeof ROWS)[number] => [
    `Servo ${servo + 1}`,
    Setting.Trim + servo,
    "Left, right:\ndegrees to add.\n\nA: reverse it,\nif the target\ngoes backwards.",
  ]),
]

export const SETTING_LABELS = ROWS.map(([label]) => label)
export const SETTING_TARGETS = bytesOf(ROWS.map(([, target]) => target))
export const SETTING_NOTES = ROWS.map(([, , note]) => picture(text(note, 6, 7, Colour.Grey)))

const defaults = new Uint8Array(At.Rare)
for (const on of [
  Setting.Music,
  Setting.Sounds,
  Setting.UseSensor,
  Setting.UseSecondSensor,
  Setting.UseGallery,
]) {
  defaults[on] = 1
}
defaults[Setting.NearLine] = 70 / 2
defaults[Setting.FarLine] = 140 / 2
defaults.fill(TRIM_CENTRE, Setting.Trim, Setting.Trim + SERVOS.length)

export const DEFAULT_SETTINGS = bytesOf(defaults.subarray(At.Settings))
