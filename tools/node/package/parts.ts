/**
 * The parts of Dotcade that have to be built. A checkout builds each one when it is asked for, so that a change
 * to any source shows at once. The package has parts.packaged.ts in place of this module, and reads them from dist.
 */
import { compileFunction } from "node:vm"
import { Worker } from "node:worker_threads"
import type { Compiler } from "../../compiler/run-compiler"
import type { VmFactory } from "../../machine/vm"
import { digestOf } from "../system/cache"
import { projectFiles, projectPath, readText } from "../system/files"
import { compilerSource, dependencyFile, SANDBOX_WASM, VM_PARAMETERS, vmSource } from "./dependencies"

/** Files by their paths. Each is made when it is first asked for. */
export type LazyFiles = Map<string, () => Promise<string | Uint8Array>>

/** The source of each thread that Dotcade starts. */
export const THREADS = {
  compiler: "tools/node/toolchain/compiler.thread.ts",
  referee: "tools/node/comparison/referee.thread.ts",
}

/** Besides src, a compiled image depends on these folders and files. */
const TOOLCHAIN = [
  "tools/compiler",
  "tools/firmware/linker/sections.ts",
  "tools/content/pattern.ts",
  "assets/mazes/arcade.txt",
  "assets/patterns.txt",
]

let vm: VmFactory | undefined

export function vmFactory(): VmFactory {
  return (vm ??= compileFunction(vmSource(), VM_PARAMETERS) as VmFactory)
}

export async function loadCompiler(): Promise<Compiler> {
  // With no `process`, the compiler's TypeScript runs as it does in a browser, and never reads the disk.
  return compileFunction(`${compilerSource()}\nreturn module2.exports`, ["process"])() as Compiler
}

export function sandboxWasm(): Buffer {
  return dependencyFile(SANDBOX_WASM)
}

/** Changes whenever the same source could compile to another image. */
export function toolchainDigest(): string {
  const paths = TOOLCHAIN.flatMap((path) =>
    path.includes(".") ? path : projectFiles(path, ".ts").map((name) => `${path}/${name}`),
  )
  const texts = paths.map((path) => readText(projectPath(path)))
  return digestOf([dependencyFile("@devicescript/cli/package.json"), ...texts].join()).toString("hex")
}

/** Returns the image that was compiled in advance for these inputs, if there is one. */
export function shippedProgram(_key: string): Buffer | undefined {
  return undefined
}

/** The page's own files, which are the same for every arcade. */
export async function pageFiles(): Promise<LazyFiles> {
  return (await import("./bundle-page")).bundlePage()
}

export function startThread(name: keyof typeof THREADS, workerData: unknown): Worker {
  return new Worker(projectPath("tools/node/package/run-source.js"), { argv: [THREADS[name]], workerData })
}
