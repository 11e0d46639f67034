// The things in the pictures. Only data files use this, so it takes no code on the board.
import { mirrored, sideBySide } from "../../../assets/text-art"

const [fish, crab, octopus, apple, banana, cherries] = sideBySide(`
  ............ .rr......rr. ....pppp.... ......n.gg.. .........nn. ......gggg..
  ......oo.... rr.r....r.rr ...pppppp... .....nggg... .........yy. .....ggggg..
  ....ooooo... rrrr....rrrr ..pppppppp.. ..rrrnrrrr.. .........yy. ....g..g....
  o..oowoooo.. .rr.w..w.rr. ..pwwppwwp.. .rrrrrrrrrr. ........yyyy ...g...g....
  oo.oowoowko. .r..k..k..r. ..pwkppkwp.. .rwwrrrrrrr. ........yyyy ...g....g...
  ooooowoooooo .rrrrrrrrrr. ..pppppppp.. .rwrrrrrrrr. .......yyyyy .rrrr...g...
  ooooowooookk ..rrrrrrrr.. ...ppkkpp... .rrrrrrrrrr. n....yyyyyyo rwrrr.rrrr..
  oo.oowooooo. rrrrrkkrrrrr p.pppppppp.p .rrrrrrrrrr. yyyyyyyyyyo. rrrrr.wrrrr.
  o...owoooo.. ..rrrrrrrr.. pppp.pp.pppp ..rrrrrrrr.. .yyyyyyyyoo. rrrrr.rrrrr.
  .....oo..... .rr.r..r.rr. ...p.pp.p... ..rrrrrrrr.. ..oyyyyooo.. .rrr..rrrrr.
  ............ .r..r..r..r. .ppp.pp.ppp. ...rr..rr... ....oooo.... .......rrr..
`)

const [rocket, planet, star, hen, pig, sheep] = sideBySide(`
  .....rr..... ............ .....yy..... .......rrr.. ............ ............
  ....rrrr.... ....oooo.... .....yy..... .......wwr.. ......p...p. ..ww.ww.....
  ....wwww.... ...oooooo.yy ....yyyy.... w.....wwkw.. ......ppppp. .wwwwwwwww..
  ...wwwwww... ..oooooooo.y yyyyyyyyyyyy ww....wwwwoo p.pppppppppp wwwwwwwwwddd
  ...wwbbww... ..oooooooyy. .yyyyyyyyyy. www..wwwwr.. .pppppppkpkp wwwwwwwddwdd
  ...wwbbww... ..ooooooyy.. ..yyyyyyyy.. wwwwwwwwwr.. .ppppppppppp wwwwwwwwdddd
  ...wwwwww... .yooooyyyo.. ...yyyyyy... wwwoooowww.. .ppppppprrrr wwwwwwwwdddd
  ..rwwwwwwr.. y.oyyyyooo.. ..yyyyyyyy.. .wwwoowwww.. .ppppppprkrk wwwwwwwwwdd.
  .rrwwwwwwrr. yyyyooooo... ..yyy..yyy.. ..wwwwwww... .pppppppppp. .wwwwwwww...
  .rr.rrrr.rr. ....oooo.... .yyy....yyy. ....o.o..... ..pp...pp... ..dd..dd....
  .....rr..... ............ .y........y. ...oo.oo.... ..pp...pp... ..dd..dd....
`)

const [sock, shirt, trousers, car, duck, snowman] = sideBySide(`
  .....wwww... ..yyy..yyy.. ..nnnnnnnn.. ............ ......yyy... ....dddd....
  .....wwww... .yyyyyyyyyy. ..bbbbbbbb.. ............ .....yyyyy.. ...dddddd...
  .....rrrr... yyyyyyyyyyyy ..bbbbbbbb.. ...rrrrr.... .....yykyy.. ....wwww....
  .....wwww... yyyyyyyyyyyy ..bbbbbbbb.. ..rccrccr... .....yyyyooo ...wkwwkw...
  .....rrrr... yy.gggggg.yy ..bbb..bbb.. ..rccrcccr.. y.....yyyoo. n..wwwoooo.n
  .....wwww... ...yyyyyy... ..bbb..bbb.. rrrrrrrrrrrr yy...yyyy... .n..wwww..n.
  .....rrrr... ...gggggg... ..bbb..bbb.. rrrrrrrrrrrc yyyyyyyyyy.. ..nwwwwwwn..
  ..wrrrrrr... ...yyyyyy... ..bbb..bbb.. rrkkrrrrkkrr yynnnnnyyyy. ..wwwwkwww..
  .wwrrrrww... ...yyyyyy... ..bbb..bbb.. .kcckrrkcck. yyynooonyyy. ..wwwwwwww..
  .wwrrrrww... ...yyyyyy... ..bbb..bbb.. .kcck..kcck. .yyynnnyyy.. ..wwwwkwww..
  ..wrrrr..... ............ ..nnn..nnn.. ..kk....kk.. ..yyyyyyy... ...wwwwww...
`)

const [winglessDuck, coolDuck, armlessSnowman, bareSnowman] = sideBySide(`
  ......yyy... ......yyy... ....dddd.... ............
  .....yyyyy.. .....kkkkkk. ...dddddd... ............
  .....yykyy.. .....ykkykk. ....wwww.... ....wwww....
  .....yyyyooo .....yyyyooo ...wkwwkw... ...wkwwkw...
  y.....yyyoo. y.....yyyoo. n..wwwoooo.. n..wwwoooo.n
  yy...yyyy... yy...yyyy... .n..wwww.... .n..wwww..n.
  yyyyyyyyyy.. yyyyyyyyyy.. ..nwwwwww... ..nwwwwwwn..
  yyyyyyyyyyy. yynnnnnyyyy. ..wwwwkwww.. ..wwwwkwww..
  yyyyyyyyyyy. yyynooonyyy. ..wwwwwwww.. ..wwwwwwww..
  .yyyyyyyyy.. .yyynnnyyy.. ..wwwwkwww.. ..wwwwkwww..
  ..yyyyyyy... ..yyyyyyy... ...wwwwww... ...wwwwww...
`)

export const THING_ART = {
  fish,
  crab,
  octopus,
  apple,
  banana,
  cherries,
  rocket,
  planet,
  star,
  hen,
  pig,
  sheep,
  sock,
  shirt,
  trousers,
  car,
  duck,
  "duck facing left": mirrored(duck),
  "duck with no wing": winglessDuck,
  "duck in sunglasses": coolDuck,
  snowman,
  "snowman with one arm": armlessSnowman,
  "snowman with no hat": bareSnowman,
  "snowman in a scarf": snowman.replace(".n..wwww..n.", ".n.rrrrrr.n.").replace("nwwwwwwn", "nwrrwwwn"),
}

export type Thing = keyof typeof THING_ART
