/**
 * The sandbox in which users' code runs. It is the QuickJS interpreter, compiled to WebAssembly, with no
 * access to files, the network or the clock. It is the same in Node and in the browser.
 *
 * One interpreter serves every file. Its whole state is in its WebAssembly memory, so a copy of that memory
 * is a program that is paused between two calls. Restoring a copy takes microseconds, and is how we switch
 * programs, restart one, or recover from a crash.
 */
import variant from "@jitl/quickjs-wasmfile-release-sync"
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  QuickJSContext,
  QuickJSHandle,
} from "quickjs-emscripten-core"
import { transform } from "sucrase"
import { assetText } from "../../content/assets"
import * as constants from "./constants"
import type { Command, Host } from "./guest"
import { metered, Meters } from "./metering"
import { API_NAMES, GUARDS, GUARDS_MODULE, INTERFACE } from "./modules"

const GUEST_FILE = "tools/sandbox/interpreter/guest.ts"

const MEGABYTE = 1 << 20
const PAGE_BYTES = 1 << 16

/**
 * The limit for one call. A step is one op of the interpreter, or one iteration of a loop in its built-in
 * functions.
 */
export const MAX_STEPS = 500_000_000
export const MAX_MEMORY = 64 * MEGABYTE
/** The memory is larger than the limit, because the limit is checked only now and then. */
const ALL_MEMORY = 112 * MEGABYTE
/**
 * This build of QuickJS lays out its memory as its own variables, then this much stack, and then the heap.
 */
const STACK_BYTES = 5 * MEGABYTE
/**
 * This allows about 1,000 nested calls. Much more would overflow the host's own stack first, at a depth that
 * varies between hosts.
 */
const MAX_STACK = 192 * 1024
/**
 * After passing its limit, a program gets this many more steps to reach a point where QuickJS can report its
 * line.
 */
const STEPS_OF_GRACE = 20_000_000
/** Calling the host takes about as long as this many steps. */
const STEPS_TO_CALL_HOST = 2000

/**
 * QuickJS frees objects that refer to each other only after some number of allocations, however large they
 * are. So once the heap is this big, we make it collect them at every call, or they would fill the memory.
 */
const ALWAYS_COLLECT_ABOVE = MAX_MEMORY / 4
/** The value that QuickJS's `malloc_gc_threshold` starts with. It collects at once if that is set to 0. */
const FIRST_GC_THRESHOLD = 256 * 1024

/** This build of QuickJS has minified the names of its imports, and its version is pinned. */
const IMPORT_NAMES = { module: "a", environ_get: "e", environ_sizes_get: "f", emscripten_date_now: "p" }

/** The name that the interpreter gives to the user's file in stack traces. */
const FILE = "user"

/** A copy of the interpreter's memory. */
export interface Image {
  variables: Uint8Array
  heap: Uint8Array
}

/** A running program. Each call continues from the state that the last one left. */
export interface Process {
  image: Image
}

/** Where two of QuickJS's own variables are, as indexes of 32-bit words in its memory. */
interface Addresses {
  heapEnd: number
  gcThreshold: number
}

export interface Crash {
  kind: "threw" | "steps" | "memory" | "depth"
  /** The check that failed, or Fault.Threw if the error is the program's own. */
  fault?: constants.Fault
  /** The error's name and message, if the program threw one. */
  name?: string
  message?: string
  line?: number
}

export type Outcome = { steps: number } & ({ reply: string; crash?: undefined } | { crash: Crash })

export async function startSandbox(wasm: Uint8Array): Promise<Sandbox> {
  // The memory never grows, so that running out of it does not depend on what ran before. Unused pages cost
  // nothing.
  const pages = ALL_MEMORY / PAGE_BYTES
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages })
  const module = await WebAssembly.compile(metered(wasm))
  const words = new Uint32Array(memory.buffer)
  let meters!: Meters
  let heapEnd = 0
  const instantiateWasm = async (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): Promise<WebAssembly.Exports> => {
    const instance = await WebAssembly.instantiate(module, withoutClockOrEnvironment(imports, memory))
    meters = instance.exports as unknown as Meters
    meters.stepsLeft.value = STEPS_OF_GRACE
    // We need the address of the variable that holds the end of the heap. Nothing is allocated yet, so it is
    // the one whose value is the start of the heap.
    heapEnd = words.indexOf(meters.stackPointer.value)
    done(instance)
    return instance.exports
  }
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: memory, emscriptenModule: { instantiateWasm } }),
  )
  const runtime = quickJs.newRuntime()
  // The runtime is the only thing on the heap so far, and only one of its fields has this value.
  const gcThreshold = words.indexOf(FIRST_GC_THRESHOLD, meters.stackPointer.value / words.BYTES_PER_ELEMENT)
  return new Sandbox(runtime.newContext(), memory, meters, { heapEnd, gcThreshold })
}

/**
 * Hides the clock and the environment from QuickJS, which reads both as it starts. The environment includes
 * the host's path and language, so copying it would shift the whole heap, and change the count of steps
 * slightly from one computer to another.
 */
function withoutClockOrEnvironment(
  imports: WebAssembly.Imports,
  memory: WebAssembly.Memory,
): WebAssembly.Imports {
  const sizeOfEnvironment = (countAt: number, bytesAt: number): number => {
    for (const at of [countAt, bytesAt]) new DataView(memory.buffer).setUint32(at, 0)
    return 0
  }
  return {
    [IMPORT_NAMES.module]: {
      ...imports[IMPORT_NAMES.module],
      [IMPORT_NAMES.environ_get]: () => 0,
      [IMPORT_NAMES.environ_sizes_get]: sizeOfEnvironment,
      [IMPORT_NAMES.emscripten_date_now]: () => 0,
    },
  }
}

export class Sandbox {
  private readonly bytes: Uint8Array
  private readonly words: Uint32Array
  private readonly heapStart: number
  /** The guest's only entry point, which takes a command and its argument. */
  private entry!: QuickJSHandle
  /** The memory before any user's file is loaded. */
  private readonly empty: Image
  /** The process that is in the interpreter's memory now. Its `image` is out of date. */
  private running?: Process
  private host!: Host
  private hostError?: unknown
  private ranOutOfMemory = false
  /** The steps that the current call to the host counts as. */
  private hostSteps = 0

  constructor(
    private readonly context: QuickJSContext,
    memory: WebAssembly.Memory,
    private readonly meters: Meters,
    private readonly addresses: Addresses,
  ) {
    this.bytes = new Uint8Array(memory.buffer)
    this.words = new Uint32Array(memory.buffer)
    this.heapStart = meters.stackPointer.value
    memory.grow = (): never => {
      this.ranOutOfMemory = true
      throw new RangeError("the sandbox's memory is full")
    }
    context.runtime.setMaxStackSize(MAX_STACK)
    this.loadGuest()
    context.runtime.setInterruptHandler(() => this.limitPassed() !== undefined)
    this.empty = this.capture()
  }

  /** Runs the top level of a user's module, between the guest's commands "begin" and "adopt". */
  load(code: string, detail: string, host: Host): Outcome & { process: Process } {
    const process = { image: this.empty }
    const outcome = this.run(process, host, () => {
      this.enter("begin", this.context.newString(detail)).dispose()
      const exports = this.context.evalCode(code, FILE, { type: "module" })
      return exports.error ? exports : this.enter("adopt", exports.value)
    })
    return { ...outcome, process }
  }

  /**
   * Sends the guest a command. After any crash other than a thrown error, the process cannot be used again.
   */
  call(process: Process, command: Command, detail: string, host: Host): Outcome {
    return this.run(process, host, () => this.enter(command, this.context.newString(detail)))
  }

  /** Returns a copy of a process's current state, from which other processes can start. */
  imageOf(process: Process): Image {
    if (process === this.running) process.image = this.capture()
    return process.image
  }

  /** Marks a process as finished, which saves copying its memory at the next switch. */
  discard(process: Process): void {
    if (process === this.running) this.running = undefined
  }

  /** Counts work that the host does while it answers the guest. */
  charge(steps: number): void {
    this.hostSteps += steps
  }

  private loadGuest(): void {
    const { context, meters } = this
    const askHost = context.newFunction("askHost", (request, detail) => {
      // The step limit is lifted during this call. A trap here would be caught on its way out, and mistaken
      // for the user's error.
      const stepsLeft = meters.stepsLeft.value
      meters.stepsLeft.value = STEPS_OF_GRACE
      this.hostSteps = STEPS_TO_CALL_HOST
      const reply = context.newString(this.askHost(context.getString(request), context.getString(detail)))
      meters.stepsLeft.value = stepsLeft - this.hostSteps
      return reply
    })
    context.setProp(context.global, "askHost", askHost)
    const addModule = (name: string, code: string): QuickJSHandle =>
      context.unwrapResult(context.evalCode(code, name, { type: "module" }))
    const declarations = Object.entries(constants).map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)}`,
    )
    // Bundlers list a module's exports in different orders, and the order would change the count of steps.
    addModule("dotcade/constants", declarations.sort().join("\n"))
    const { code } = transform(assetText(GUEST_FILE), {
      transforms: ["typescript"],
      disableESTransforms: true,
    })
    this.entry = context.getProp(addModule("dotcade/guest", code), "enter")
    addModule(INTERFACE, `export { ${API_NAMES.join()} } from "./guest"`)
    addModule(GUARDS_MODULE, `export { ${GUARDS.join()} } from "./guest"`)
  }

  /**
   * An error in our own code must not look like the user's, so it is held back until the guest has returned.
   */
  private askHost(request: string, detail: string): string {
    try {
      return this.host(request as Parameters<Host>[0], detail)
    } catch (error) {
      this.hostError = error
      return ""
    }
  }

  private enter(command: Command, detail: QuickJSHandle): ReturnType<QuickJSContext["evalCode"]> {
    const { context } = this
    const name = context.newString(command)
    const result = context.callFunction(this.entry, context.undefined, name, detail)
    name.dispose()
    detail.dispose()
    return result
  }

  private run(process: Process, host: Host, work: () => ReturnType<Sandbox["enter"]>): Outcome {
    const { stepsLeft, stackPointer } = this.meters
    this.switchTo(process)
    if (this.heapBytes > ALWAYS_COLLECT_ABOVE) this.words[this.addresses.gcThreshold] = 0
    this.host = host
    this.hostError = undefined
    this.ranOutOfMemory = false
    stepsLeft.value = MAX_STEPS + STEPS_OF_GRACE
    const stepsUsed = (): number => MAX_STEPS + STEPS_OF_GRACE - stepsLeft.value
    try {
      const result = work()
      if (this.hostError) throw this.hostError
      const [steps, limit] = [stepsUsed(), this.limitPassed()]
      if (!result.error && !limit)
        return { steps, reply: result.value.consume((text) => this.context.getString(text)) }
      const crash = result.error ? this.describe(result.error) : {}
      const isTooDeep = crash.name === "InternalError" && crash.message === "stack overflow"
      return { steps, crash: { ...crash, kind: limit ?? (isTooDeep ? "depth" : "threw") } }
    } catch (error) {
      // The interpreter was stopped in the middle of its own code, so its state is no longer usable.
      const kind = this.limitPassed() ?? (error instanceof WebAssembly.RuntimeError ? undefined : "depth")
      if (!kind || error === this.hostError) throw error
      return { steps: stepsUsed(), crash: { kind } }
    } finally {
      stackPointer.value = this.heapStart
    }
  }

  private get heapBytes(): number {
    return this.words[this.addresses.heapEnd] - this.heapStart
  }

  private limitPassed(): "memory" | "steps" | undefined {
    if (this.ranOutOfMemory || this.heapBytes > MAX_MEMORY) return "memory"
    return this.meters.stepsLeft.value < STEPS_OF_GRACE ? "steps" : undefined
  }

  /**
   * A program can throw any value, and reading it may run more of its code. So the guest reads it, under a
   * separate step limit.
   */
  private describe(error: QuickJSHandle): Omit<Crash, "kind"> {
    this.meters.stepsLeft.value = 2 * STEPS_OF_GRACE
    const result = this.enter("describe", error)
    if (result.error) return {}
    const [fault, name, stack, message] = result.value
      .consume((text) => this.context.getString(text))
      .split(constants.SEPARATOR)
    const line = new RegExp(`[( ]${FILE}:(\\d+)`).exec(stack)?.[1]
    return { fault: Number(fault), name, message, line: line ? Number(line) : undefined }
  }

  private switchTo(process: Process): void {
    if (process === this.running) return
    if (this.running) this.imageOf(this.running)
    this.bytes.set(process.image.variables)
    this.bytes.set(process.image.heap, this.heapStart)
    this.running = process
  }

  private capture(): Image {
    return {
      variables: this.bytes.slice(0, this.heapStart - STACK_BYTES),
      heap: this.bytes.slice(this.heapStart, this.heapStart + this.heapBytes),
    }
  }
}
