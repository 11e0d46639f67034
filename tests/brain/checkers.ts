// Judges puzzles from their printed form alone. Nothing here comes from the game.

export const MOVES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

export function locate(rows, letter) {
  const y = rows.findIndex((row) => row.includes(letter))
  return [rows[y].indexOf(letter), y]
}

/** The shortest list of moves from S to E that passes K before G, by breadth-first search. */
export function shortestWay(rows, blocked = "#") {
  const [startX, startY] = locate(rows, "S")
  const queue = [{ x: startX, y: startY, key: 0, move: undefined, from: undefined }]
  const seen = new Uint8Array(2048)
  for (const place of queue) {
    if (rows[place.y][place.x] === "E") {
      const way = []
      for (let step = place; step.from; step = step.from) way.push(step.move)
      return way.reverse()
    }
    for (const move in MOVES) {
      const [x, y] = [place.x + MOVES[move][0], place.y + MOVES[move][1]]
      const tile = rows[y][x]
      const key = tile === "K" ? 1 : place.key
      const id = key * 1024 + y * 32 + x
      if (blocked.includes(tile) || (tile === "G" && !key) || seen[id]) continue
      seen[id] = 1
      queue.push({ x, y, key, move, from: place })
    }
  }
  return undefined
}

export function mazeFault({ rows }) {
  const tiles = rows.join("")
  if (rows.some((row) => row.length !== rows[0].length || !/^#[#.SKGE]+#$/.test(row))) return "a bad row"
  if (/[^#]/.test(rows[0] + rows.at(-1))) return "a hole in the border"
  if ([...tiles.replace(/[#.]/g, "")].sort().join("") !== "EGKS") return "not one each of S, K, G and E"
  if (!shortestWay(rows)) return "no way out"
  if (shortestWay(rows, "#G")) return "a way round the gate"
  return undefined
}

const COLOURS = ["black", "white"]
const EVERY_WORLD = COLOURS.flatMap((first) =>
  COLOURS.flatMap((second) => COLOURS.map((third) => [first, second, third])),
)

/** The colours that `person` could be wearing, given the hats that they see. */
export function couldWear(worlds, hats, person) {
  const alike = worlds.filter((world) => world.every((hat, other) => other === person || hat === hats[other]))
  return alike.map((world) => world[person])
}

export function worldsAfter(supply, statements) {
  let worlds = EVERY_WORLD.filter((world) =>
    COLOURS.every((colour) => world.filter((hat) => hat === colour).length <= supply[colour]),
  )
  for (const { speaker, knows } of statements) {
    const before = worlds
    worlds = before.filter((world) => (couldWear(before, world, speaker).length === 1) === knows)
  }
  return worlds
}

export function dealFault({ supply, hats, statements, answer }) {
  const worlds = worldsAfter(supply, statements)
  if (statements.some(({ speaker }) => speaker !== 0 && speaker !== 1)) return "the player speaks"
  if (!worlds.some((world) => world.join() === hats.join()))
    return "a false statement, or hats not in the box"
  if (couldWear(worlds, hats, 2).join() !== answer) return "the answer does not follow"
  if (couldWear(worldsAfter(supply, []), hats, 2).length === 1) return "the statements are not needed"
  return undefined
}
