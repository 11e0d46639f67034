import { drawPicture, drawText } from "../../../engine/draw"
import { Colour, HEIGHT, paintMask, screen, strips } from "../../../engine/screen"
import { shown, state } from "../../../engine/state"
import { drawBanner, drawBar } from "../ceremony"
import { Brain, Maze, Phase, Quest } from "../layout"
import { repeatAcross } from "../paint"
import { MAZE_SPRITES, QUESTS, WALL_COLOURS, WALL_PATTERNS } from "./art.data"
import { walls } from "./generate"

/** Places in `MAZE_SPRITES`, after the walker's four poses. The large set follows the small. */
enum Sprite {
  None = -1,
  Key = 4,
  Gate = 5,
  Exit = 6,
  Count = 7,
}

/** Clears a tile's worth of floor, and puts a sprite on it. */
function drawSquare(sprite: number, x: number, y: number): number {
  const tile = state[Maze.Tile]
  screen.fillRect(x, y, tile, tile, Colour.Black)
  if (sprite !== Sprite.None) {
    const large = tile >= 12
    const margin = (tile - (large ? 12 : 8)) >> 1
    drawPicture(MAZE_SPRITES[large ? sprite + Sprite.Count : sprite], x + margin, y + margin)
  }
  return strips(x, tile)
}

function drawPlace(sprite: number, place: number): number {
  const tile = state[Maze.Tile]
  return drawSquare(sprite, state[Maze.Left] + state[place] * tile, state[Maze.Top] + state[place + 1] * tile)
}

// Covers the screen in wall, then cuts the passages out, each with the wall's shaded face above it.
function drawWalls(): void {
  const round = state[Brain.Round]
  const tile = state[Maze.Tile]
  const face = tile >> 2
  const shade = WALL_COLOURS[round * 3 + 2]
  screen.fill(WALL_COLOURS[round * 3])
  for (let y = 15; y < HEIGHT; y += 8) paintMask(WALL_PATTERNS[round], 0, y, WALL_COLOURS[round * 3 + 1])
  repeatAcross(8)
  const columns = state[Maze.Columns]
  for (let row = 1; row < state[Maze.Rows]; row += 2) {
    const y = state[Maze.Top] + row * tile
    let from = 1
    for (let column = 1; column < columns; column += 2) {
      if (!walls.get(column + 1, row)) continue
      const x = state[Maze.Left] + from * tile
      const width = (column + 1 - from) * tile
      screen.fillRect(x, y - face, width, face, shade)
      screen.fillRect(x, y, width, tile, Colour.Black)
      for (; from <= column; from += 2) {
        if (!walls.get(from, row - 1))
          screen.fillRect(state[Maze.Left] + from * tile, y - tile, tile, tile, Colour.Black)
      }
    }
  }
}

export function drawMaze(fresh: boolean): number {
  const quest = state[Maze.Quest]
  const steps = state.getAt(Maze.Steps, "u16")
  const x = state[Maze.PixelX]
  const y = state[Maze.PixelY]
  const stepped = fresh || steps !== shown.getAt(Maze.Steps, "u16")
  const moved =
    stepped || x !== shown[Maze.PixelX] || y !== shown[Maze.PixelY] || state[Maze.Pose] !== shown[Maze.Pose]
  let changed = 0
  if (fresh) {
    drawWalls()
    drawBar("", 0)
    drawText(`Steps     Fewest ${state.getAt(Maze.Fewest, "u16")}`, 119, 3, Colour.Grey, 1)
    drawPlace(Sprite.Exit, Maze.Exit)
  } else if (moved) {
    changed = drawSquare(Sprite.None, shown[Maze.PixelX], shown[Maze.PixelY])
  }
  if (stepped) {
    screen.fillRect(153, 3, 18, 8, Colour.Black)
    drawText(`${steps}`, 153, 3, Colour.White, 1)
    changed |= strips(153, 18)
  }
  const news = fresh || quest !== shown[Maze.Quest]
  if (news) {
    drawPicture(QUESTS[quest], 38, 3)
    changed |= strips(38, 72)
    if (fresh || (quest >= Quest.Gate && shown[Maze.Quest] < Quest.Gate)) {
      changed |= drawPlace(quest < Quest.Gate ? Sprite.Key : Sprite.None, Maze.Key)
    }
    if (fresh || quest === Quest.Exit)
      changed |= drawPlace(quest < Quest.Exit ? Sprite.Gate : Sprite.None, Maze.Gate)
  }
  if (moved || news) changed |= drawSquare(state[Maze.Pose], x, y)
  if (state[Brain.Phase] === Phase.Solved) {
    drawBanner(`Out in ${steps} steps. The fewest is ${state.getAt(Maze.Fewest, "u16")}.`)
  }
  return changed
}
