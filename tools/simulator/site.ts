/** The simulator as static files, which any web server can serve. */
import { build, Plugin } from "esbuild"
import { loadTempers } from "../content/tempers"
import { compileFirmware } from "../firmware/firmware"
import { mazesOf, Recipe } from "../firmware/generated-sources"
import { projectPath, readText } from "../support/files"
import { FACTORY_PARAMETERS, vmFactorySource } from "../machine/vm-factory"
import { CartridgeFile, plainLayout } from "./cartridge-file"

/** By file name. A board's firmware may still be compiling when the page is first served. */
export type Site = Map<string, () => Promise<string>>

/** For a page that follows the user's edits. */
export interface BuildNews {
  /** Good builds since the first. */
  number: number
  isWatched?: boolean
  isBuilding?: boolean
  /** Why the last save did not build. */
  error?: string
}

function once(make: () => Promise<string>): () => Promise<string> {
  let made: Promise<string> | undefined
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

/** Replaces those that it has. The first board is the one that the page opens with. */
export function addBoards(site: Site, recipes: Recipe[]): void {
  site.set("boards.json", async () => JSON.stringify(recipes.map(({ board }) => board.name)))
  recipes.forEach((recipe, index) => {
    const cartridge = async (): Promise<string> => {
      const { bytecode, catalogue, board } = await compileFirmware(recipe)
      const [layouts, tempers] = [mazesOf(recipe).map(plainLayout), loadTempers(recipe.tempers)]
      const file: CartridgeFile = {
        bytecode: bytecode.toString("base64"),
        catalogue,
        board,
        layouts,
        tempers,
      }
      return JSON.stringify(file)
    }
    site.set(`board-${index}.json`, once(cartridge))
  })
}

export function simulatorSite(recipes: Recipe[], news: BuildNews = { number: 0 }): Site {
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
    ["build.json", async () => JSON.stringify(news)],
  ])
  addBoards(site, recipes)
  return site
}
