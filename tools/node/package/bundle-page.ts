/** Bundles the page's scripts and styles. What only an editor or a worker needs goes in files of its own. */
import { builtinModules } from "node:module"
import { basename } from "node:path"
import { build, BuildOptions, Plugin } from "esbuild"
import { once } from "../../support/remember"
import { projectFiles, projectPath, readText } from "../system/files"
import { bundledAssets } from "./bundled-assets"
import {
  compilerSource,
  dependencyFile,
  MANIFOLD_WASM,
  SANDBOX_WASM,
  VM_PARAMETERS,
  vmSource,
} from "./dependencies"
import type { LazyFiles } from "./parts"

const WORKSHOP = "tools/workshop"

/** The project's text files that the page reads: by folder, the ending of their names. */
const ASSET_FOLDERS = { assets: "", boards: ".json", hardware: "cabinet.json", "tools/hardware/guide": ".md" }
const OTHER_ASSETS = [
  "devicescript.json",
  "brain.d.cts",
  "tools/comparison/report.html",
  "tools/sandbox/interpreter/guest.ts",
]

/** These are large, so each is a file of its own, which the page and the packaged command share. */
const LARGE_MODULES: Record<string, () => string> = {
  "devicescript-vm": () => `export default function (${VM_PARAMETERS.join()}) {\n${vmSource()}\n}`,
  "devicescript-compiler": () => `${compilerSource()}\nexport default module2.exports`,
  typescript: () => 'export { default } from "typescript"',
}

/** Leaves the large modules out of a bundle, which imports them from this folder. */
export function largeModulesIn(folder: string): Plugin {
  const filter = new RegExp(`^(${Object.keys(LARGE_MODULES).join("|")})$`)
  return {
    name: "large modules",
    setup: (bundler) =>
      bundler.onResolve({ filter }, ({ path }) => ({ path: `${folder}/${path}.js`, external: true })),
  }
}

export function pageAssets(): Plugin {
  const paths = Object.entries(ASSET_FOLDERS).flatMap(([folder, ending]) =>
    projectFiles(folder, ending).map((name) => `${folder}/${name}`),
  )
  return bundledAssets(
    [...OTHER_ASSETS, ...paths],
    `import { fetchBytes } from "../workshop/page/ui/site-files"
    export const interpreterWasm = () => fetchBytes("app/sandbox.wasm")`,
  )
}

/** Returns each file's name and text. */
async function bundle(options: BuildOptions): Promise<[string, string][]> {
  const { outputFiles } = await build({
    entryNames: "[name]",
    outdir: projectPath("app"),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    tsconfigRaw: {},
    metafile: true,
    logLevel: "error",
    // Libraries that also run in Node import these only there.
    external: ["node:*", ...builtinModules.filter((name) => name !== "buffer")],
    ...options,
    write: false,
  })
  return outputFiles.map(({ path, text }) => [basename(path), text])
}

/**
 * It names every script that the first frame needs, so that the browser fetches them all at once. The largest is
 * first, so that it downloads while the small ones wait on the network's delay.
 */
function frontPage(scripts: Map<string, string>): string {
  const entries = ["main.js", "machine.worker.js"]
  const imported = entries.flatMap((entry) =>
    [...scripts.get(entry)!.matchAll(/(?:from|import) ?"\.\/([\w-]+\.js)"/g)].map(([, name]) => name),
  )
  const links = [...new Set(["devicescript-vm.js", ...imported, "machine.worker.js"])].map(
    (name) => `<link rel="modulepreload" href="app/${name}" />`,
  )
  return readText(projectPath(WORKSHOP, "page/index.html")).replace("</head>", `${links.join("")}</head>`)
}

/** Each NAME.worker.ts becomes NAME.worker.js. The plugins see every bundle that is made. */
export async function bundlePage(plugins: Plugin[] = []): Promise<LazyFiles> {
  const entries = ["page/main.tsx", ...projectFiles(WORKSHOP, ".worker.ts")]
  const scripts = new Map([
    ...(await bundle({
      entryPoints: entries.map((path) => projectPath(WORKSHOP, path)),
      splitting: true,
      // A shared chunk runs before its entry point, so an import in the entry point would come too late.
      banner: { js: 'import "./globals.js";' },
      plugins: [pageAssets(), largeModulesIn("."), ...plugins],
      jsx: "automatic",
      jsxImportSource: "preact",
    })),
    ...(await bundle({ entryPoints: [projectPath(WORKSHOP, "globals.ts")], plugins })),
  ])
  const files: LazyFiles = new Map([...scripts].map(([name, text]) => [`app/${name}`, async () => text]))
  files.set("index.html", async () => frontPage(scripts))
  files.set("service-worker.js", async () => {
    const entryPoints = [projectPath(WORKSHOP, "offline/service-worker.ts")]
    const [[, script]] = await bundle({ entryPoints, format: "iife", plugins })
    return script
  })
  files.set("app/sandbox.wasm", async () => dependencyFile(SANDBOX_WASM))
  files.set("app/manifold.wasm", async () => dependencyFile(MANIFOLD_WASM))
  for (const [name, source] of Object.entries(LARGE_MODULES)) {
    const make = async (): Promise<string> => {
      const [[, script]] = await bundle({
        stdin: { contents: source(), resolveDir: projectPath() },
        // With no `process`, TypeScript runs in Node as it does in a browser, and never reads the disk.
        define: { process: "undefined" },
        plugins,
      })
      return script
    }
    files.set(`app/${name}.js`, once(make))
  }
  return files
}
