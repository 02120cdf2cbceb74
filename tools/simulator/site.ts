/** The simulator as static files, which any web server can serve. */
import { sandboxWasm } from "../content/brains/library"
import { loadTempers } from "../content/tempers"
import { compileFirmware } from "../firmware/firmware"
import { mazesOf, Recipe } from "../firmware/generated-sources"
import { digestOf } from "../support/cache"
import { projectPath, readText } from "../support/files"
import { bundlePage } from "./bundle"
import { FACTORY_PARAMETERS, vmFactorySource } from "../machine/vm-factory"
import { BuildNews, CartridgeFile, plainLayout, UserSources } from "./cartridge-file"

/** By file name. A board's firmware may still be compiling when the page is first served. */
export type Site = Map<string, () => Promise<string | Uint8Array>>

/** The firmware of some boards, each compiled when it is first asked for. The page opens with the first. */
export type Firmwares = Map<string, () => Promise<Omit<CartridgeFile, "build" | keyof UserSources>>>

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined
  return () => (made ??= make())
}

export function firmwaresOf(recipes: Recipe[]): Firmwares {
  return new Map(
    recipes.map((recipe) => [
      recipe.board.name,
      once(async () => {
        const { bytecode, catalogue, board } = await compileFirmware(recipe)
        const [layouts, tempers] = [mazesOf(recipe).map(plainLayout), recipe.tempers ?? loadTempers()]
        return { bytecode: bytecode.toString("base64"), catalogue, board, layouts, tempers }
      }),
    ]),
  )
}

function checksumOf(parts: unknown[]): string {
  return digestOf(JSON.stringify(parts)).toString("hex").slice(0, 16)
}

/** Puts a build in the site, in place of any that was there. `state` is told to the page as it stands when the page asks. */
export function setBuild(
  site: Site,
  firmwares: Firmwares,
  sources: UserSources,
  state: Partial<BuildNews> = {},
): void {
  const makers = [...firmwares.values()]
  const build = once(async () => checksumOf([await makers[0](), sources]))
  const page = once(async () =>
    checksumOf(
      await Promise.all(
        ["index.html", "app/main.css", "app/main.js", "boards.json"].map((name) => site.get(name)!()),
      ),
    ),
  )
  site.set("boards.json", async () => JSON.stringify([...firmwares.keys()]))
  site.set("build.json", async () => JSON.stringify({ ...state, page: await page(), build: await build() }))
  makers.forEach((make, index) =>
    site.set(`board-${index}.json`, async () =>
      JSON.stringify({ ...(await make()), ...sources, build: await build() }),
    ),
  )
}

export async function simulatorSite(
  firmwares: Firmwares,
  sources: UserSources = { brains: [] },
  state?: Partial<BuildNews>,
): Promise<Site> {
  const site: Site = new Map()
  site.set("index.html", async () => readText(projectPath("tools/simulator/page/index.html")))
  site.set("app/sandbox.wasm", async () => sandboxWasm())
  site.set(
    "app/vm.js",
    once(
      async () => `function deviceScriptVm(${FACTORY_PARAMETERS.join(", ")}) {\n${vmFactorySource()}\n}\n`,
    ),
  )
  for (const [name, text] of await bundlePage()) site.set(`app/${name}`, async () => text)
  setBuild(site, firmwares, sources, state)
  return site
}
