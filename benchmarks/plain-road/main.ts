// The baseline for drawing: a road written the obvious way, on the stock driver, for the Pico's pins.
import { WaveSharePicoLCD114 } from "@devicescript/drivers"
import { Image } from "@devicescript/graphics"

const ROAD_LEFT = 66
const LANE_WIDTH = 36

class Sprite {
  constructor(
    public mask: Image,
    public colour: number,
    public x: number,
    public y: number,
  ) {}

  move(distance: number): void {
    this.y += distance
    if (this.y > 135) this.y -= 135 + this.mask.height
  }

  overlaps(other: Sprite): boolean {
    return Math.abs(this.x - other.x) < this.mask.width && Math.abs(this.y - other.y) < this.mask.height
  }

  draw(screen: Image): void {
    screen.drawTransparentImage(this.mask, this.x, this.y, this.colour)
  }
}

function block(width: number, height: number): Image {
  const mask = Image.alloc(width, height, 1)
  mask.fillRect(2, 0, width - 4, height, 1)
  return mask
}

const display = await new WaveSharePicoLCD114().startDisplay()
const screen = display.image
const car = block(24, 32)
const palm = block(16, 16)
const player = new Sprite(car, 2, ROAD_LEFT + LANE_WIDTH + 6, 100)
const traffic = [0, 1, 2].map(
  (lane) => new Sprite(car, 4 + lane, ROAD_LEFT + lane * LANE_WIDTH + 6, lane * 50),
)
const palms = [0, 1, 2, 3].map((index) => new Sprite(palm, 7, index & 1 ? 30 : 184, index * 38))
let distance = 0
let crashes = 0

while (true) {
  distance += 2
  screen.fill(13)
  screen.fillRect(210, 0, 30, 136, 8)
  screen.fillRect(ROAD_LEFT, 0, 3 * LANE_WIDTH, 136, 12)
  for (let y = (distance % 32) - 32; y < 136; y += 32) {
    screen.fillRect(ROAD_LEFT + LANE_WIDTH - 2, y, 4, 16, 1)
    screen.fillRect(ROAD_LEFT + 2 * LANE_WIDTH - 2, y, 4, 16, 1)
  }
  for (const sprite of palms) {
    sprite.move(2)
    sprite.draw(screen)
  }
  for (const sprite of traffic) {
    sprite.move(3)
    if (sprite.overlaps(player)) crashes++
    sprite.draw(screen)
  }
  player.draw(screen)
  screen.print(`SCORE ${distance}`, 2, 2, 1)
  screen.print(`HITS ${crashes}`, 2, 12, 1)
  await display.show()
}
