// The menu, in order. A game that is not listed here takes no room on the board.
import "./drive/game"
import "./target/game"
import "./brain/game"
