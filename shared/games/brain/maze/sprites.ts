// The walker's two steps, the key, the gate and the exit. Only data files use this.
import { type Part, panel, picture, sprite, text } from "../../../assets/picture"
import { sideBySide } from "../../../assets/text-art"
import { Colour } from "../../../engine/screen"

export const SMALL = sideBySide(`
  .pppppp. .pppppp. ........ wwwwwwww ..gggg..
  pppppppp pppppppp yyy..... w.w..w.w .gggggg.
  ppwwpwwp ppwwpwwp y.yyyyyy w.yyyy.w ggwwwwgg
  ppw.pw.p ppw.pw.p y.yyyyyy wwy..yww ggwwwwgg
  pppppppp pppppppp yyy..y.y w.yyyy.w ggwwwwgg
  .pppppp. .pppppp. .....y.y w.yyyy.w ggwww.gg
  .w....w. ..w..w.. ........ w.w..w.w ggwwwwgg
  .ww...ww ..wwww.. ........ wwwwwwww ggwwwwgg
`)

export const LARGE = sideBySide(`
  ..ppp.pppp.. ..ppp.pppp.. ............ wwwwwwwwwwww ....gggg....
  .pppppppppp. .pppppppppp. ............ w.w.w..w.w.w ..gggggggg..
  pp.ppp.ppppp pp.ppp.ppppp .yyy........ w.w.wyyw.w.w .gggwwwwggg.
  p.pppppppppp p.pppppppppp yyyyy....... w.w.y..y.w.w .ggwwwwwwgg.
  ppppwwwpwwwp ppppwwwpwwwp yy.yyyyyyyyy wwwyyyyyywww .ggwwwwwwgg.
  pp.pww.pww.p pp.pww.pww.p yy.yyyyyyyyy w.wyy..yyw.w .ggwwwwwwgg.
  ppppww.pww.p ppppww.pww.p yyyyy..yy.yy w.wyy..yyw.w .ggwwwwwwgg.
  .ppppppppppp .ppppppppppp .yyy...yy.yy w.wyyyyyyw.w .ggwwww.wgg.
  ..ppppp..pp. ..ppppp..pp. ............ wwwwwwwwwwww .ggwwwwwwgg.
  ...pppppp... ...pppppp... ............ w.w.w..w.w.w .ggwwwwwwgg.
  ..w.....w... ....w.w..... ............ w.w.w..w.w.w .ggwwwwwwgg.
  ..ww....www. ....wwww.... ............ wwwwwwwwwwww gggggggggggg
`)

/** For the instructions. */
export const MAZE_LEGEND: Part = picture(
  panel(6, 66, 228, 16, Colour.Black),
  ...["You", "Key", "Gate", "Exit"].flatMap((name, place) => [
    sprite(LARGE[place + 1], 14 + place * 56, 68),
    text(name, 30 + place * 56, 70, Colour.Grey),
  ]),
)
