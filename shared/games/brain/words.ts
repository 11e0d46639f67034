// The instructions, for the LCD's pages and for the dashboard. The controls are the handheld's.

export const OVERVIEW = {
  name: "Three levels, new every time",
  instructions: [
    "Escape the mazes, spot the odd one out, then work out the colour of your own hat. Pick any level to start.",
    "Each round earns up to three stars.",
  ],
  controls: "B pauses. From there, read the rules again, or Restart to pick a level.",
}

export const LEVELS = [
  {
    name: "Reach the Exit",
    rounds: 5,
    instructions: [
      "A locked gate bars the only way to the exit. Fetch the key first, then walk through the gate.",
      "Plan your way: the fewer steps you take, the more stars you earn.",
    ],
    controls: "Stick: tap to step, hold to walk.",
  },
  {
    name: "Odd One Out",
    rounds: 6,
    instructions: [
      "One thing in each picture does not belong. Put the circle on it.",
      "Be quick and right first time for three stars. After two wrong picks, a hint appears.",
    ],
    controls: "Stick: move the circle.  A: pick.",
  },
  {
    name: "The Hats",
    rounds: 3,
    instructions: [
      "You, Ada and Ben each get a hat from the box: at first 3 black and 2 white. Each sees only the other two. Ada and Ben never lie or miss a clue, and say in turn if they know their own.",
      "Name your colour three times in a row. A wrong guess starts again.",
    ],
    controls: "Left or right: choose.  A: answer.",
  },
]

/** What to do next in a maze, for each `Quest`. */
export const QUEST_WORDS = ["Find the key", "Needs a key!", "To the gate", "To the exit"]
