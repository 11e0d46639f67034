// Plays the Brain Game as a person does: it looks at the LCD's pixels and works the button pins.
import { RGB565 } from "../../link/mirror"
import { picture, text } from "../../shared/assets/picture"
import { drawPicture } from "../../shared/engine/draw"
import { Colour, screen } from "../../shared/engine/screen"
import { BUBBLES, HAT_ART } from "../../shared/games/brain/hats/art.data"
import { MAZE_SHAPES, MAZE_SPRITES } from "../../shared/games/brain/maze/art.data"
import { drawSticker } from "../../shared/games/brain/paint"
import { THINGS } from "../../shared/games/brain/odd/scenes.data"
import { couldWear, shortestWay, worldsAfter } from "./checkers"

const range = (length) => [...Array(length).keys()]
const templates = new Map()

/** A picture's opaque pixels: those that come out the same on two backgrounds. */
function templateOf(picture) {
  if (!templates.has(picture)) {
    const [first, second] = [Colour.Navy, Colour.Purple].map((background) => {
      screen.fillRect(0, 0, 80, 40, background)
      const paint = [...THINGS, ...HAT_ART].includes(picture) ? drawSticker : drawPicture
      paint(picture, 0, 0)
      return range(80 * 40).map((at) => [
        at % 80,
        Math.floor(at / 80),
        RGB565[screen.get(at % 80, Math.floor(at / 80))],
      ])
    })
    templates.set(
      picture,
      first.filter((pixel, at) => pixel[2] === second[at][2]),
    )
  }
  return templates.get(picture)
}

function matches(pixels, template, left, top) {
  for (const pixel of template)
    if (pixels[(top + pixel[1]) * 240 + left + pixel[0]] !== pixel[2]) return false
  return true
}

export const shows = (board, picture, left, top) => matches(board.lcd.pixels, templateOf(picture), left, top)

function findAll(board, picture) {
  const found = []
  const { pixels } = board.lcd
  const template = templateOf(picture)
  for (let y = 14; y < 128; y++)
    for (let x = 0; x < 233; x++) if (matches(pixels, template, x, y)) found.push([x, y])
  return found
}

export function waitForPuzzle(board) {
  board.run(300)
  board.until(
    () => board.lcd.pixel(0, 0) === RGB565[Colour.Black] && board.lcd.pixel(239, 13) === RGB565[Colour.Black],
  )
  board.run(50)
}

export function seeMaze(board, round) {
  const [columns, rowCount, tile, left, top] = MAZE_SHAPES.subarray(round * 5)
  const isFloor = (x, y) =>
    range(tile).some(
      (dx) => board.lcd.pixel(left + x * tile + dx, top + y * tile + tile - 1) === RGB565[Colour.Black],
    )
  const tiles = range(rowCount).map((y) => range(columns).map((x) => (isFloor(x, y) ? "." : "#")))
  for (const [letter, sprite] of Object.entries({ S: 0, K: 4, G: 5, E: 6 })) {
    const [[x, y]] = findAll(board, MAZE_SPRITES[sprite + (tile >= 12 ? 7 : 0)])
    tiles[Math.floor((y - top) / tile)][Math.floor((x - left) / tile)] = letter
  }
  return { rows: tiles.map((row) => row.join("")) }
}

export function press(board, button, millis, rest = 0) {
  board.buttons.set(button, true)
  board.run(millis)
  board.buttons.set(button, false)
  board.run(rest)
}

export function walk(board, { rows }) {
  for (const move of shortestWay(rows)) press(board, move, 40, 65)
}

function cursorAt(board) {
  const ring = (x, y, colour) =>
    [
      [-15, 0],
      [14, 0],
      [0, -15],
      [0, 14],
      [-10, -10],
      [9, 9],
    ].every(([dx, dy]) => board.lcd.pixel(x + dx, y + dy) === colour) &&
    [
      [-16, 0],
      [15, 0],
      [0, -16],
      [0, 15],
      [-13, 0],
      [12, 0],
    ].every(([dx, dy]) => board.lcd.pixel(x + dx, y + dy) === RGB565[Colour.Black])
  for (let y = 30; y < 120; y++) {
    for (let x = 16; x <= 224; x++)
      if (ring(x, y, RGB565[Colour.White]) || ring(x, y, RGB565[Colour.Yellow])) return [x, y]
  }
  return undefined
}

function moveCursorTo(board, goalX, goalY) {
  for (let nudge = 0; nudge < 30; nudge++) {
    const [x, y] = cursorAt(board)
    const [dx, dy] = [goalX - x, goalY - y]
    if (Math.abs(dx) < 8 && Math.abs(dy) < 8) return
    const button = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down"
    press(board, button, Math.max(Math.abs(dx), Math.abs(dy)) * 5.5, 60)
  }
  throw new Error("The cursor would not go there")
}

export const seeThings = (board) => THINGS.map((thing) => findAll(board, thing).map(String))

/** The centre of the only one of its kind. It takes two looks, since the cursor hides what it is over. */
export function loneThing(firstLook, secondLook) {
  const kinds = secondLook.map((places, kind) => [...new Set([...places, ...firstLook[kind]])])
  const loners = kinds.filter((places) => places.length === 1)
  if (kinds.flat().length !== 12 || loners.length !== 1)
    throw new Error(`Not one odd thing among twelve: ${JSON.stringify(kinds)}`)
  const [x, y] = loners[0][0].split(",").map(Number)
  return [x + 13, y + 12]
}

export function pickOddOne(board) {
  const firstLook = seeThings(board)
  moveCursorTo(board, 20, 32)
  moveCursorTo(board, ...loneThing(firstLook, seeThings(board)))
  board.tap("a")
}

export function showsResult(board) {
  board.run(500)
  return [14, 95].some((top) =>
    range(200).every((x) => board.lcd.pixel(20 + x, top) === RGB565[Colour.Yellow]),
  )
}

const SPEECHES = ["1", "2"].flatMap((turn) =>
  BUBBLES.map((bubble, knows) => ({
    knows: knows === 1,
    bubble: picture(bubble, text(turn, 6, 7, Colour.White)),
  })),
)

/** What the player can see and hear of a deal. */
export function seeDeal(board) {
  board.run(1200)
  const inBox = (colour) =>
    range(64).filter((x) => board.lcd.pixel(88 + x, 35) === RGB565[colour]).length / 10
  const hats = [26, 178].map((x) => ["black", "white"].find((_, hat) => shows(board, HAT_ART[hat], x, 43)))
  const statements = SPEECHES.flatMap(({ knows, bubble }) =>
    [4, 156].flatMap((x, speaker) => (shows(board, bubble, x, 16) ? [{ speaker, knows }] : [])),
  )
  if (!shows(board, HAT_ART[2], 102, 43)) throw new Error("The player's hat is not hidden")
  return { supply: { black: inBox(Colour.Black), white: inBox(Colour.White) }, hats, statements }
}

export function deduce({ supply, hats, statements }) {
  const colours = couldWear(worldsAfter(supply, statements), hats, 2)
  if (colours.length !== 1) throw new Error(`The screen leaves ${colours.length} answers`)
  return colours[0]
}

/** Answers, reads the reasoning, and returns the lamp that judged the answer. */
export function answer(board, colour) {
  board.tap(colour === "black" ? "left" : "right")
  board.tap("a")
  const lamp = ["green", "red"].find((name) => board.lamps[name])
  for (let step = 0; step < 4; step++) board.tap("a")
  return lamp
}
