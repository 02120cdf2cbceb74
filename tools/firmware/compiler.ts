/** Runs the pinned DeviceScript compiler on a copy of the sources, and caches the result. */
import { execFile } from "node:child_process"
import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import { promisify, stripVTControlCharacters } from "node:util"
import { cached } from "../support/cache"
import { UserError } from "../support/errors"
import { inScratchFolder, projectFiles, projectPath, readText, writeFile } from "../support/files"

export const CLI_BUNDLE = createRequire(import.meta.url).resolve(
  "@devicescript/cli/built/devicescript-cli.cjs",
)
const CLI_VERSION = (createRequire(import.meta.url)("@devicescript/cli/package.json") as { version: string })
  .version

export const STOCK_ENTRY = "src/main.ts"

/**
 * The project needs a name, because the compiler drops the hardware table of a program that has no name and
 * starts no service.
 */
const PROJECT_FILES = { "devsconfig.json": "{}", "package.json": '{ "name": "dotcade" }' }

export class CodeTooLarge extends UserError {}

export interface ScriptFunction {
  name: string
  /** The function's offsets in the bytecode. */
  start: number
  end: number
}

export interface Program {
  bytecode: Buffer
  functions: ScriptFunction[]
}

interface DebugInfo {
  functions: { name: string; startpc: number; size: number }[]
}

/** Returns the text of a folder's source files by path, leaving out generated ones. */
export function sourcesIn(folder: string): Record<string, string> {
  const files = projectFiles(folder, ".ts").filter(
    (file) => !file.startsWith("generated/") && !file.endsWith(".d.ts"),
  )
  return Object.fromEntries(files.map((file) => [`${folder}/${file}`, readText(projectPath(folder, file))]))
}

/** Runs `devs` with these arguments in a folder. */
export async function runDevs(folder: string, ...args: string[]): Promise<string> {
  const script = `process.argv.splice(1, 0, "devs"); require(${JSON.stringify(CLI_BUNDLE)}).mainCli()`
  const options = { cwd: folder, env: { ...process.env, NO_UPDATE_NOTIFIER: "1" }, maxBuffer: 1 << 26 }
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ["-e", script, "--", ...args],
    options,
  )
  return stripVTControlCharacters(stdout + stderr)
}

/** Writes the sources to a temporary DeviceScript project, which is deleted when `use` finishes. */
export async function inProject<Result>(
  sources: Record<string, string>,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder((folder) => {
    for (const [path, text] of Object.entries({ ...PROJECT_FILES, ...sources }))
      writeFile(join(folder, path), text)
    return use(folder)
  })
}

async function build(sources: Record<string, string>, entry: string): Promise<Program> {
  // This is imported late because TypeScript takes a third of a second to load, and a cached build does not
  // need it.
  const { lower } = await import("./lowering/lower")
  return inProject({ [STOCK_ENTRY]: lower(sources, entry) }, async (folder) => {
    await runDevs(folder, "build", STOCK_ENTRY).catch((error: { stdout: string; stderr: string }) => {
      const output = stripVTControlCharacters(error.stdout + error.stderr)
      if (output.includes("-1051"))
        throw new CodeTooLarge("the firmware's code is over the VM's limit of 64 KB; give it fewer brains")
      throw new Error(`the firmware did not compile:\n${output}`)
    })
    const bin = join(folder, ".devicescript/bin")
    const debug = JSON.parse(readFileSync(join(bin, "bytecode-dbg.json"), "utf8")) as DebugInfo
    return {
      bytecode: readFileSync(join(bin, "bytecode.devs")),
      functions: debug.functions.map(({ name, startpc, size }) => ({
        name,
        start: startpc,
        end: startpc + size,
      })),
    }
  })
}

/**
 * `inputs` must be everything that the sources depend on. It is the key to the cache, so on a hit the sources
 * are not even generated.
 */
export async function compileProgram(
  inputs: unknown,
  entry: string,
  sources: () => Record<string, string>,
): Promise<Program> {
  const key = createHash("sha256")
    .update(JSON.stringify([CLI_VERSION, sourcesIn("tools/firmware/lowering"), entry, inputs]))
    .digest("hex")
  const entryBytes = await cached(`programs/${key}`, async () => {
    const { bytecode, functions } = await build(sources(), entry)
    return Buffer.from(JSON.stringify({ bytecode: bytecode.toString("base64"), functions }))
  })
  const { bytecode, functions } = JSON.parse(entryBytes.toString()) as {
    bytecode: string
    functions: ScriptFunction[]
  }
  return { bytecode: Buffer.from(bytecode, "base64"), functions }
}
