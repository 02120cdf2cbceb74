/** What a released site needs so that it can be installed, and can run with no network. */
import type { Artwork } from "../../content/art/pictures"
import type { ReleaseFiles } from "../../site-format/release-files"
import { pngOf } from "../../support/png"
import { digestOf } from "../system/cache"

export type SiteFiles = Record<string, string | Uint8Array>

const SERVICE_WORKER = "service-worker.js"
const PAGE_COLOUR = "#0a0b16"
/** The hero stands in the middle of this many pixels, so that a round icon does not cut him. */
const ICON_PIXELS = 32
const ICON_SIZES = [192, 512]
/** The page would otherwise ask for these only once its scripts had arrived. */
const FIRST_FETCHED = ["build.json", "boards.json", "folder.json", "board-0.json"]
const ONLY_ONLINE =
  /\.(uf2|bin|pdf)$|^build\/|^app\/(devicescript-compiler|typescript|manifold|plans\.worker|licences)\.|^docs\/.*(?<!\.html|\.css)$/

function iconOf({ sheets }: Artwork, size: number): Uint8Array {
  const hero = sheets.sprite("hero-wide").flattened()
  const margin = Math.floor((ICON_PIXELS - hero.width) / 2)
  const pixels = Uint16Array.from({ length: ICON_PIXELS ** 2 }, (_, at) =>
    sheets.colourOf(hero.at((at % ICON_PIXELS) - margin, Math.floor(at / ICON_PIXELS) - margin)),
  )
  return pngOf(pixels, ICON_PIXELS, size / ICON_PIXELS)
}

function manifestOf(title: string): string {
  return JSON.stringify({
    name: title,
    start_url: ".",
    display: "standalone",
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  })
}

function releaseFilesOf(files: SiteFiles): ReleaseFiles {
  const release: ReleaseFiles = { kept: {}, fetched: {} }
  for (const [path, content] of Object.entries(files))
    release[ONLY_ONLINE.test(path) ? "fetched" : "kept"][path] =
      `sha256-${digestOf(content).toString("base64")}`
  return release
}

export function installable(
  { [SERVICE_WORKER]: script, ...site }: SiteFiles,
  title: string,
  artwork: Artwork,
): SiteFiles {
  const links = [
    '<link rel="manifest" href="manifest.json" />',
    `<link rel="apple-touch-icon" href="icon-${ICON_SIZES[0]}.png" />`,
    ...FIRST_FETCHED.map((name) => `<link rel="preload" as="fetch" crossorigin href="${name}" />`),
  ].join("")
  const files: SiteFiles = {
    ...site,
    ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, iconOf(artwork, size)])),
    "manifest.json": manifestOf(title),
    // The board's file is large, so it is asked for before the many small scripts.
    "index.html": Buffer.from(site["index.html"])
      .toString()
      .replace('<link rel="modulepreload"', `${links}$&`),
  }
  const list = `self.releaseFiles = ${JSON.stringify(releaseFilesOf(files))};\n`
  return { ...files, [SERVICE_WORKER]: list + Buffer.from(script).toString() }
}
