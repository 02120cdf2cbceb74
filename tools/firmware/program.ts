/** What goes into the DeviceScript compiler and what comes out, whether it runs in Node or in the page. */
import { UserError } from "../support/errors"

export const STOCK_ENTRY = "src/main.ts"

/**
 * The project needs a name, because the compiler drops the hardware table of a program that has no name and
 * starts no service.
 */
export const PACKAGE_NAME = "dotcade"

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

export interface DebugInfo {
  functions: { name: string; startpc: number; size: number }[]
}

export function programOf(bytecode: Buffer, debug: DebugInfo): Program {
  return {
    bytecode,
    functions: debug.functions.map(({ name, startpc, size }) => ({
      name,
      start: startpc,
      end: startpc + size,
    })),
  }
}

/** Returns the error to throw for what a failed compile printed. */
export function compileFailure(output: string): Error {
  return output.includes("-1051")
    ? new CodeTooLarge("the firmware's code is over the VM's limit of 64 KB; give it fewer brains")
    : new Error(`the firmware did not compile:\n${output}`)
}
