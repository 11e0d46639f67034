import { pageConfig } from "./cli/serve/page-config"
import { SITE_FOLDER } from "./cli/serve/site"
import { boardNames } from "./wiring/load"

export default pageConfig(SITE_FOLDER, boardNames())
