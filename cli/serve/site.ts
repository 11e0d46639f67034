import { readdirSync, readFileSync } from "node:fs"
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { extname, join, relative, sep } from "node:path"
import { ROOT } from "../../toolchain/paths"

export const SITE_FOLDER = join(ROOT, "dist", "dashboard")
const LOOPBACK = "127.0.0.1"

const TYPES: Record<string, string | undefined> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
}

/** A site's files by path. Requests are looked up here, so none can reach anything else on the disk. */
export type Site = Map<string, Uint8Array | string>

export function readSite(folder: string): Site {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const paths = files.map(({ parentPath, name }) => join(parentPath, name))
  return new Map(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]))
}

export type Responder = (path: string, response: ServerResponse) => void | Promise<void>

export function sendFile(site: Site, path: string, response: ServerResponse): void {
  const content = site.get(path)
  if (content === undefined) return void response.writeHead(404).end("Not found")
  const type = TYPES[extname(path)] ?? "application/octet-stream"
  // Assets have their hash in their names.
  const caching = path.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache"
  response.writeHead(200, { "Content-Type": type, "Cache-Control": caching }).end(content)
}

/** Serves on loopback only. Port 0 takes any that is free. */
export async function listen(port: number, respond: Responder): Promise<{ server: Server; url: string }> {
  const handle: RequestListener = ({ url = "/", headers }, response) => {
    // Another site can point its own name at loopback, but the browser then sends that name.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? ""))
      return void response.writeHead(403).end()
    const path = url.split("?")[0].slice(1) || "index.html"
    Promise.resolve(respond(path, response)).catch((error: unknown) =>
      response.writeHead(500).end(String(error)),
    )
  }
  const server = createServer(handle)
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, resolve))
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` }
}
