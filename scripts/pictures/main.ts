// Remakes docs/images from the virtual board and the real page: npm run pictures
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { listen, sendFile } from "../../cli/serve/site"
import { buildSite } from "../../cli/serve/workshop"
import { ROOT } from "../../toolchain/paths"
import { filmGames, photographScreens } from "./lcd"
import { photographPage } from "./page"

const save = (name: string, bytes: Uint8Array): void => writeFileSync(join(ROOT, "docs/images", name), bytes)

save("play.gif", await filmGames())
save("screens.png", await photographScreens())
const site = await buildSite()
const { server, url } = await listen(0, (path, response) => sendFile(site, path, response))
await photographPage(url, save)
server.close()
