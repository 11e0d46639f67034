import "./board/install"
import { fetchShippedBuilds } from "./firmware"
import { ROUTES } from "./routes"
import "./scores/keeper"

/** Fetches all that was left out of the first load. After this the page needs no network. */
export async function preload(): Promise<void> {
  for (const { load } of ROUTES) await load()
  await fetchShippedBuilds()
  performance.mark("preloaded")
}
