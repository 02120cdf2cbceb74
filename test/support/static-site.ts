import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { extname, join } from "node:path"

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
}

/** Serves a folder as a plain web host would. `asked` collects the paths that it is asked for, by workers too. */
export async function serveFolder(folder) {
  const asked = []
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html")
    asked.push(path)
    if (!existsSync(join(folder, path))) return response.writeHead(404).end()
    response
      .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(readFileSync(join(folder, path)))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  return { server, asked, origin: `http://127.0.0.1:${server.address().port}` }
}

/** Does something that starts a download, and returns the file's name and bytes. */
export async function downloaded(page, act) {
  const started = page.waitForEvent("download", { timeout: 240_000 })
  await (typeof act === "string" ? page.click(act) : act())
  // If the Build place reports a failure, there is no point in waiting any longer.
  const failed = page.waitForSelector("#firmware-notice.failed", { timeout: 0 }).then(async (notice) => {
    throw new Error(await notice.textContent())
  })
  const download = await Promise.race([started, failed])
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
}
