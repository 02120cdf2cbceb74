/** The simulator as static files, which any web server can serve. */
import { build, Plugin } from "esbuild"
import { sandboxWasm } from "../content/brains/library"
import { loadTempers } from "../content/tempers"
import { compileFirmware } from "../firmware/firmware"
import { mazesOf, Recipe } from "../firmware/generated-sources"
import { digestOf } from "../support/cache"
import { projectPath, readText } from "../support/files"
import { FACTORY_PARAMETERS, vmFactorySource } from "../machine/vm-factory"
import { BuildNews, CartridgeFile, plainLayout, UserSources } from "./cartridge-file"

/** By file name. A board's firmware may still be compiling when the page is first served. */
export type Site = Map<string, () => Promise<string>>

/** The firmware of some boards, each compiled when it is first asked for. The page opens with the first. */
export type Firmwares = Map<string, () => Promise<Omit<CartridgeFile, "build" | keyof UserSources>>>

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined
  return () => (made ??= make())
}

/** The page draws the coach's marks from the same art as the build. So the art is bundled, and stands in for the disk. */
const bundledArt: Plugin = {
  name: "bundled art",
  setup(bundler) {
    const paths = ["palette", "font", "sprites"].map((name) => `assets/${name}.txt`)
    const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, readText(projectPath(path))])))
    bundler.onLoad({ filter: /support[/\\]files\.ts$/ }, () => ({
      contents: `const files = ${files}
        export const projectPath = (...parts) => parts.join("/")
        export const readText = (path) => files[path]`,
    }))
  },
}

async function pageScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [projectPath("tools/simulator/page/main.ts")],
    inject: [projectPath("tools/simulator/page/buffer.ts")],
    plugins: [bundledArt],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    tsconfigRaw: {},
    write: false,
  })
  return outputFiles[0].text
}

export function firmwaresOf(recipes: Recipe[]): Firmwares {
  return new Map(
    recipes.map((recipe) => [
      recipe.board.name,
      once(async () => {
        const { bytecode, catalogue, board } = await compileFirmware(recipe)
        const [layouts, tempers] = [mazesOf(recipe).map(plainLayout), loadTempers(recipe.tempers)]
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
        ["index.html", "style.css", "page.js", "boards.json"].map((name) => site.get(name)!()),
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
  if (sources.brains.length || sources.bot)
    site.set("sandbox.json", async () => JSON.stringify(sandboxWasm().toString("base64")))
}

export function simulatorSite(
  firmwares: Firmwares,
  sources: UserSources = { brains: [] },
  state?: Partial<BuildNews>,
): Site {
  const asset = (name: string): string => readText(projectPath("tools/simulator/page", name))
  const site: Site = new Map([
    ["index.html", async () => asset("index.html")],
    ["style.css", async () => asset("style.css")],
    ["page.js", once(pageScript)],
    [
      "vm.js",
      once(
        async () => `function deviceScriptVm(${FACTORY_PARAMETERS.join(", ")}) {\n${vmFactorySource()}\n}\n`,
      ),
    ],
  ])
  setBuild(site, firmwares, sources, state)
  return site
}
