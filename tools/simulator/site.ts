/** The simulator as static files, which any web server can serve. */
import { build } from "esbuild"
import { Firmware } from "../firmware/firmware"
import { projectPath, readText } from "../support/files"
import { FACTORY_PARAMETERS, vmFactorySource } from "../machine/vm-factory"

/** By file name. A board's firmware may still be compiling when the page is first served. */
export type Site = Map<string, () => Promise<string>>

function once(make: () => Promise<string>): () => Promise<string> {
  let made: Promise<string> | undefined
  return () => (made ??= make())
}

async function pageScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [projectPath("tools/simulator/page/main.ts")],
    inject: [projectPath("tools/simulator/page/buffer.ts")],
    bundle: true,
    format: "iife",
    target: "es2022",
    tsconfigRaw: {},
    write: false,
  })
  return outputFiles[0].text
}

/** The first board is the one that the page opens with. */
export function simulatorSite(boards: { name: string; compile: () => Promise<Firmware> }[]): Site {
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
    ["boards.json", async () => JSON.stringify(boards.map((board) => board.name))],
  ])
  boards.forEach(({ compile }, index) => {
    const cartridge = async (): Promise<string> => {
      const { bytecode, catalogue, board } = await compile()
      return JSON.stringify({ bytecode: bytecode.toString("base64"), catalogue, board })
    }
    site.set(`board-${index}.json`, once(cartridge))
  })
  return site
}
