import { bootConsole } from "../shared/shell/console"
import { startButtons } from "./drivers/buttons"
import { startGallery } from "./drivers/gallery"
import { startLcd } from "./drivers/lcd"
import { startSteering } from "./drivers/steering"
import { runFrames } from "./frame-loop"
import { fenceHeap } from "./heap"
import { startLink } from "./link"
import { startSaves } from "./saves"
import { startSpi } from "./wait"

bootConsole(Math.randomInt(0x3fffffff))
startButtons()
startSpi()
await startLcd()
await startSaves()
await startSteering()
await startGallery()
startLink(Math.randomInt(0x3fffffff))
fenceHeap()
await runFrames()
