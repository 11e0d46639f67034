// The instructions, for the LCD's pages and for the dashboard. The last paragraph of each is its controls.

export const OVERVIEW = {
  name: "Three levels, new every time",
  instructions: [
    "Escape the mazes, spot the odd one out, then work out the colour of your own hat. Pick any level to start.",
    "Each round earns up to three stars.",
    "B pauses. From there, read the rules again, or Restart to pick a level.",
  ],
}

export const LEVELS = [
  {
    name: "Reach the Exit",
    rounds: 5,
    instructions: [
      "A locked gate bars the only way to the green door. Fetch the yellow key first, then walk through the gate.",
      "Plan your way: the fewer steps you take, the more stars you earn.",
      "Stick: tap to step, hold to walk.",
    ],
  },
  {
    name: "Odd One Out",
    rounds: 6,
    instructions: [
      "One thing in each picture does not belong. Put the circle on it.",
      "Be quick and right first time for three stars. After two wrong picks, a hint appears at the top.",
      "Stick: move the circle.  A: pick.",
    ],
  },
  {
    name: "The Hats",
    rounds: 3,
    instructions: [
      "You, Ada and Ben each wear a hat from the box, and see only the other two. They never lie or miss a clue, and say in turn if they know their own.",
      "Name your colour three times in a row. A wrong guess starts again.",
      "Left or right: choose.  A: answer.",
    ],
  },
]
