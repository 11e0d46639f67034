import * as ds from "@devicescript/core"

// A frame loop as one would first write it. Each frame changes GP7.
const pin = ds.gpio(7) as unknown as { setMode(mode: ds.GPIOMode): void }
for (let frame = 0; ; frame++) {
  pin.setMode(frame & 1 ? ds.GPIOMode.OutputLow : ds.GPIOMode.OutputHigh)
  let work = frame % 300
  while (work > 0) work--
  await ds.sleep(16)
}
