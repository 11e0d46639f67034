// Works each thing that the virtual board stands in for, and prints what it finds. It needs a Pico or an ESP32-S3.
import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { Image, Palette, SpiImageFlags, spiSendImage } from "@devicescript/graphics"
import { startBuzzer, startServo } from "@devicescript/servers"
import { readSetting, writeSetting } from "@devicescript/settings"
import { spi } from "@devicescript/spi"

const buzzer = startBuzzer({ pin: ds.gpio(1) })
const servo = startServo({ pin: ds.gpio(6), minPulse: 500, maxPulse: 2500 })
const input = ds.gpio(2)
const crash = ds.gpio(3)
const beat = ds.gpio(7)

function sample(name: string, mode: ds.GPIOMode): void {
  input.setMode(mode)
  let high = 0
  for (let count = 0; count < 40; count++) high += input.value
  console.log(name, high)
}

function churn(): void {
  for (let count = 0; count < 20; count++) Buffer.alloc(100)
}

console.log("random", Math.randomInt(1000000))
console.log("uptime", ds.millis())
sample("pulledUp", ds.GPIOMode.InputPullUp)
sample("pulledDown", ds.GPIOMode.InputPullDown)
sample("unpulled", ds.GPIOMode.Input)
const analog = ds.gpio(ds._dcfgString("archId") === "rp2040" ? 26 : 4)
analog.setMode(ds.GPIOMode.AnalogIn)
console.log("analog", analog.value)

const boots = ((await readSetting<number>("boots")) || 0) + 1
await writeSetting("boots", boots)
console.log("boots", boots)

await buzzer.playNote(500, 1, 100)
await servo.enabled.write(true)
await servo.angle.write(45)

let sending = true
let turns = 0
async function countTurns(): Promise<void> {
  while (sending) {
    turns++
    await ds.sleep(1)
  }
}
const picture = Image.alloc(200, 100, 4)
picture.set(0, 1, 1)
spi.configure({ mosi: ds.gpio(11), sck: ds.gpio(10), hz: 10_000_000 })
countTurns.start()
await spiSendImage({ spi: spi, image: picture, palette: Palette.arcade(), flags: SpiImageFlags.MODE_565 })
sending = false
console.log("turnsWhileSending", turns)

crash.setMode(ds.GPIOMode.InputPullUp)
while (crash.value) {
  beat.setMode(ds.GPIOMode.OutputHigh)
  churn()
  beat.setMode(ds.GPIOMode.OutputLow)
  await ds.sleep(3)
}
throw new Error("asked to crash")
