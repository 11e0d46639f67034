import { bytesOf } from "../assets/pack"
import { At, Setting, TRIM_CENTRE } from "../engine/state"
import { Screen } from "./screens"

const SERVOS = [0, 1, 2]

/** A row opens a `Screen`, or changes a `Setting`. */
const ROWS: [label: string, target: Screen | Setting, hint: string][] = [
  ["Music", Setting.Music, "Pressing the stick in does this too"],
  ["Sounds", Setting.Sounds, "Beeps, hits and crashes"],
  ["Calibrate steering", Screen.Calibration, "Fit the lanes to your road"],
  ["Self-test", Screen.SelfTest, "Check every wire"],
  ["Reset scores", Screen.ConfirmReset, "Asks before it erases anything"],
  ["Lock settings", Setting.Locked, "To get back in: hold LEFT, press A"],
  ["Steering sensor", Setting.UseSensor, "Off: stick steers.  More below"],
  ["Second sensor", Setting.UseSecondSensor, "Off: the stick moves forward and back"],
  ["Target gallery", Setting.UseGallery, "Off: aim with the stick"],
  ...SERVOS.flatMap((servo): typeof ROWS => [
    [`Servo ${servo + 1} trim`, Setting.Trim + servo, "Left/right: degrees to add"],
    [`Servo ${servo + 1} reversed`, Setting.Flipped + servo, "On if the target rises backwards"],
  ]),
]

export const SETTING_LABELS = ROWS.map(([label]) => label)
export const SETTING_TARGETS = bytesOf(ROWS.map(([, target]) => target))
export const SETTING_HINTS = ROWS.map(([, , hint]) => hint)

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
