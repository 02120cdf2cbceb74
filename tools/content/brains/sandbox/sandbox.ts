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
import { GUARDS_MODULE, GUEST_SOURCE, guestExports, INTERFACE, GUEST_MODULE } from "./guest"
import { metered, Meters } from "./metering"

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

/** Answers the requests that guest.ts makes. */
export type Host = (request: string, detail: string) => string

export interface Crash {
  kind: "threw" | "steps" | "memory" | "depth"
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
  let meters!: Meters
  let heapEndAt = 0
  const instantiateWasm = async (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): Promise<WebAssembly.Exports> => {
    const instance = await WebAssembly.instantiate(module, withoutClockOrEnvironment(imports, memory))
    meters = instance.exports as unknown as Meters
    meters.stepsLeft.value = STEPS_OF_GRACE
    // We need the address of the variable that holds the end of the heap. Nothing is allocated yet, so it is
    // the one whose value is the start of the heap.
    heapEndAt = new Uint32Array(memory.buffer).indexOf(meters.stackPointer.value)
    done(instance)
    return instance.exports
  }
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: memory, emscriptenModule: { instantiateWasm } }),
  )
  return new Sandbox(quickJs.newContext(), memory, meters, heapEndAt)
}

/**
 * Hides the clock and the environment from QuickJS, which reads both as it starts. The environment includes
 * the host's path and language, so copying it would shift the whole heap, and change the count of steps
 * slightly from one computer to another. The one-letter names come from this build of QuickJS, whose version
 * is pinned.
 */
function withoutClockOrEnvironment(
  imports: WebAssembly.Imports,
  memory: WebAssembly.Memory,
): WebAssembly.Imports {
  const sizeOfEnvironment = (countAt: number, bytesAt: number): number => {
    for (const at of [countAt, bytesAt]) new DataView(memory.buffer).setUint32(at, 0)
    return 0
  }
  const [copyEnvironment, now] = [(): number => 0, (): number => 0]
  return { a: { ...imports.a, e: copyEnvironment, f: sizeOfEnvironment, p: now } }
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

  constructor(
    private readonly context: QuickJSContext,
    memory: WebAssembly.Memory,
    private readonly meters: Meters,
    private readonly heapEndAt: number,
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
  call(process: Process, command: string, detail: string, host: Host): Outcome {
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

  private loadGuest(): void {
    const { context, meters } = this
    const askHost = context.newFunction("askHost", (request, detail) => {
      // The step limit is lifted during this call. A trap here would be caught on its way out, and mistaken
      // for the user's error.
      const stepsLeft = meters.stepsLeft.value
      meters.stepsLeft.value = STEPS_OF_GRACE
      const reply = context.newString(this.askHost(context.getString(request), context.getString(detail)))
      meters.stepsLeft.value = stepsLeft - STEPS_TO_CALL_HOST
      return reply
    })
    context.setProp(context.global, "askHost", askHost)
    const guest = context.unwrapResult(context.evalCode(GUEST_SOURCE, GUEST_MODULE, { type: "module" }))
    this.entry = context.getProp(guest, "enter")
    for (const name of [INTERFACE, GUARDS_MODULE])
      context.unwrapResult(context.evalCode(guestExports(name), name, { type: "module" }))
  }

  /**
   * An error in our own code must not look like the user's, so it is held back until the guest has returned.
   */
  private askHost(request: string, detail: string): string {
    try {
      return this.host(request, detail)
    } catch (error) {
      this.hostError = error
      return ""
    }
  }

  private enter(command: string, detail: QuickJSHandle): ReturnType<QuickJSContext["evalCode"]> {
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

  private limitPassed(): "memory" | "steps" | undefined {
    if (this.ranOutOfMemory || this.words[this.heapEndAt] - this.heapStart > MAX_MEMORY) return "memory"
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
    const [name, stack, message] = result.value
      .consume((text) => this.context.getString(text))
      .split("\u001f")
    const line = new RegExp(`[( ]${FILE}:(\\d+)`).exec(stack)?.[1]
    return { name, message, line: line ? Number(line) : undefined }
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
      heap: this.bytes.slice(this.heapStart, this.words[this.heapEndAt]),
    }
  }
}
