/** Runs DeviceScript's compiler on one source file, and optimises its bytecode. The command line and the page both do it here. */
import type { Program } from "../firmware/program"
import type { OpTable } from "./lowering/bytecode/ops"
import { optimiseBytecode } from "./lowering/bytecode/optimise"

/** The entry point of a DeviceScript project. */
export const STOCK_ENTRY = "src/main.ts"

/**
 * The project needs a name, because the compiler drops the hardware table of a program that has no name and
 * starts no service.
 */
export const PACKAGE_NAME = "dotcade"

/** The part of DeviceScript's compiler that we use. */
export interface Compiler extends OpTable {
  resolveBuildConfig(local: object): object
  preludeFiles(config: object): Record<string, string>
  compileWithHost(
    entry: string,
    host: object,
  ): {
    success: boolean
    binary: Uint8Array
    dbg: { functions: { name: string }[] }
  }
}

/** The program has not been checked by the VM yet. */
export function runCompiler(compiler: Compiler, source: string): Program {
  const config = compiler.resolveBuildConfig({
    hwInfo: { "@name": PACKAGE_NAME },
    pkgJson: { name: PACKAGE_NAME },
  })
  const files = new Map(Object.entries({ ...compiler.preludeFiles(config), [STOCK_ENTRY]: source }))
  const errors: string[] = []
  const { success, binary, dbg } = compiler.compileWithHost(STOCK_ENTRY, {
    read(path: string) {
      // The compiler finds its libraries by trying paths until one does not throw.
      if (!files.has(path)) throw new Error(`there is no file ${path}`)
      return files.get(path)!
    },
    error: ({ formatted }: { formatted: string }) => errors.push(formatted),
    resolvePath: (path: string) => path,
    getConfig: () => config,
    getFlags: () => ({}),
    write() {},
    log() {},
    verifyBytecode() {},
  })
  if (!success) throw new Error(`the firmware did not compile:\n${errors.join("\n")}`)
  const names = dbg.functions.map(({ name }) => name)
  return optimiseBytecode(binary, names, compiler)
}
