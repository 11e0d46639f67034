// Only data files import this. Each car is black, white, one paint, and cyan glass that keeps three pixels
// from its sides and five from its ends.

const CONVERTIBLE = `
  ....kkkkkk....
  ..kkrrwwrrkk..
  .kwwrrwwrrwwk.
  .kwrrrwwrrrwk.
  kkrrrrwwrrrrkk
  kkrrrrwwrrrrkk
  kkrrrrwwrrrrkk
  kkrrkkkkkkrrkk
  .krkcccwcckrk.
  .kkcccwcccckk.
  .krwwwwwwwwrk.
  .krkkkkkkkkrk.
  .krkwwkkwwkrk.
  .krkwwkkwwkrk.
  .krkkkkkkkkrk.
  .krkwwkkwwkrk.
  kkrrkkkkkkrrkk
  kkrrrrwwrrrrkk
  kkrrrrwwrrrrkk
  kkrrrrwwrrrrkk
  .krrrrwwrrrrk.
  .kkkkkkkkkkkk.
  .krrrrrrrrrrk.
  ..kkkkkkkkkk..`

const TAXI = `
  ..kkkkkkkkkk..
  .kyyyyyyyyyyk.
  .kyyyyyyyyyyk.
  kkyyyyyyyyyykk
  kkyykkkkkkyykk
  kkykcccccckykk
  kkykkkkkkkkykk
  .kkyyyyyyyykk.
  .kwyyyyyyyywk.
  .kkykkkkkkykk.
  .kwykwwwwkywk.
  .kkykkkkkkykk.
  .kwyyyyyyyywk.
  .kkkkkkkkkkkk.
  .kkccccwccckk.
  .kykccwccckyk.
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
  kkbkcccccckbkk
  kkbkkkkkkkkbkk
  .kwkwwwwwwkwk.
  .kwkwwwwwwkwk.
  .kwkkkkkkkkwk.
  .kwkbbwwcckwk.
  .kwkkkkkkkkwk.
  .kwkwwwwwwkwk.
  .kwkkkkkkkkwk.
  .kkccccwccckk.
  .kbkccwccckbk.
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
  kkookwccwkookk
  kkkkkwccwkkkkk
  .kookwccwkook.
  .kookwccwkook.
  .kookwccwkook.
  .kookwccwkook.
  .kookwccwkook.
  .kookwccwkook.
  .kkkkwccwkkkk.
  .kookwccwkook.
  .kookwwwwkook.
  .koookwwkoook.
  .kooookkooook.
  kkooooooooookk
  kkokkkkkkkkokk
  kkkcccwwccckkk
  kkkcccwwccckkk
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
  .kkccccwccckk.
  .kgkccwccckgk.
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
  kppkkcccckkppk
  .kpkpkkkkpkpk.
  ..kppppppppk..
  ..kpwwpppppk..
  ..kpwppppppk..
  ..kppppppppk..
  ..kpkkkkkkpk..
  ..kkcccwcckk..
  .kpkccwccckpk.
  kppkkkkkkkkppk
  kppkppppppkppk
  kppkppwwppkppk
  kwwpkpwwpkpwwk
  .kwwkpwwpkwwk.
  ..kkkppppkkk..
  ....kkkkkk....`

export const CAR_ART = [CONVERTIBLE, TAXI, PATROL_CAR, CAMPER, PICKUP, BEETLE]
