// Only data files import this. The player's car may have any colours. The others are black, white and one
// paint, and their slate windows are the road showing through.

const CONVERTIBLE = `
  ....kkkkkk....
  ..kkrrwwrrkk..
  .kyyrrwwrryyk.
  .kyrrrwwrrryk.
  kkrprrwwrrrrkk
  kkrprrwwrrrrkk
  kkrrrrwwrrrrkk
  kkrrkkkkkkrrkk
  .krkcccwcckrk.
  .kkcccwcccckk.
  .kreeeeeeeerk.
  .krkkkkkkkkrk.
  .krkyykknnkrk.
  .krkyykknnkrk.
  .krkyskksskrk.
  .krksskksskrk.
  kkrrkkkkkkrrkk
  kkrprrwwrrrrkk
  kkrprrwwrrrrkk
  kkrrrrwwrrrrkk
  .krrrrwwrrrrk.
  .krrrrwwrrrrk.
  .kooreeeerook.
  ..kkkkkkkkkk..`

const TAXI = `
  ..kkkkkkkkkk..
  .kyyyyyyyyyyk.
  .kyyyyyyyyyyk.
  kkyyyyyyyyyykk
  kkyykkkkkkyykk
  kkykddddddkykk
  kkykkkkkkkkykk
  .kkyyyyyyyykk.
  .kwyyyyyyyywk.
  .kkykkkkkkykk.
  .kwykwwwwkywk.
  .kkykkkkkkykk.
  .kwyyyyyyyywk.
  .kkkkkkkkkkkk.
  .kkddddwdddkk.
  .kykddwdddkyk.
  kkyykkkkkkyykk
  kkyyyyyyyyyykk
  kkykwkwkwkwykk
  kkywkwkwkwkykk
  .kyyyyyyyyyyk.
  .kwwyyyyyywwk.
  .kwwkkkkkkwwk.
  ..kkkkkkkkkk..`

const PATROL_CAR = `
  ...kkkkkkkk...
  ..kbbbbbbbbk..
  .kbbbbbbbbbbk.
  kkbbbbbbbbbbkk
  kkbbkkkkkkbbkk
  kkbkddddddkbkk
  kkbkkkkkkkkbkk
  .kwkwwwwwwkwk.
  .kwkwwwwwwkwk.
  .kwkkkkkkkkwk.
  .kwkbbwwbbkwk.
  .kwkkkkkkkkwk.
  .kwkwwwwwwkwk.
  .kwkkkkkkkkwk.
  .kkddddwdddkk.
  .kbkddwdddkbk.
  .kbbkkkkkkbbk.
  kkbbbbbbbbbbkk
  kkbbbbwwbbbbkk
  kkbbbwwwwbbbkk
  kkbbbbwwbbbbkk
  .kbbbbbbbbbbk.
  .kwwbbbbbbwwk.
  ..kwkkkkkkwk..
  ...kkkkkkkk...`

const CAMPER = `
  ..kkkkkkkkkk..
  .kooooooooook.
  .kokkkwwkkkok.
  kkoookwwkoookk
  kkookwwwwkookk
  kkookwoowkookk
  kkkkkwoowkkkkk
  .kookwoowkook.
  .kookwoowkook.
  .kookwoowkook.
  .kookwoowkook.
  .kookwoowkook.
  .kookwoowkook.
  .kkkkwoowkkkk.
  .kookwoowkook.
  .kookwwwwkook.
  .koookwwkoook.
  .kooookkooook.
  kkooooooooookk
  kkokkkkkkkkokk
  kkkdddwwdddkkk
  kkkdddwwdddkkk
  .kwkkkkkkkkwk.
  .kowwwwwwwwok.
  .koowwwwwwook.
  .kwwoowwoowwk.
  .kwwoooooowwk.
  ..kkkkkkkkkk..`

const PICKUP = `
  .kkkkkkkkkkkk.
  .kggggggggggk.
  .kgkkkkkkkkgk.
  kkgkwwwkkkkgkk
  kkgkwkwkgkkgkk
  kkgkwwwkgkkgkk
  kkgkkkkkkkkgkk
  kkgkgkkwwwkgkk
  .kgkgkkwwwkgk.
  .kgkkkkkkkkgk.
  .kggggggggggk.
  .kkkkkkkkkkkk.
  .kgkggggggkgk.
  .kgkgwwgggkgk.
  .kgkggggggkgk.
  .kgkkkkkkkkgk.
  .kkddddwdddkk.
  .kgkddwdddkgk.
  kkggkkkkkkggkk
  kkggggggggggkk
  kkggkggggkggkk
  kkggkggggkggkk
  kkggkggggkggkk
  .kwwggggggwwk.
  .kwwkwkkwkwwk.
  .kkkkkkkkkkkk.`

const BEETLE = `
  ....kkkkkk....
  ..kkppppppkk..
  .kppkppppkppk.
  kpppkppppkpppk
  kppkpkkkkpkppk
  kppkkddddkkppk
  .kpkpkkkkpkpk.
  ..kppppppppk..
  ..kpwwpppppk..
  ..kpwppppppk..
  ..kppppppppk..
  ..kpkkkkkkpk..
  ..kkdddwddkk..
  .kpkddwdddkpk.
  kppkkkkkkkkppk
  kppkppppppkppk
  kppkppwwppkppk
  kwwpkpwwpkpwwk
  .kwwkpwwpkwwk.
  ..kkkppppkkk..
  ....kkkkkk....`

export const CAR_ART = [CONVERTIBLE, TAXI, PATROL_CAR, CAMPER, PICKUP, BEETLE]
