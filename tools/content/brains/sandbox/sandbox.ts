/**
 * Where users' code runs: QuickJS, compiled to WebAssembly, with no files, network or clock. It is the same in Node and in the page.
 *
 * One interpreter serves every file. All that it knows is in its WebAssembly memory, so a copy of that memory is a program
 * paused between two calls. Putting a copy back switches programs, starts one afresh, or undoes a crash, in microseconds.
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

/** For one call. A step is one op of the interpreter, or one turn of a loop inside it. */
export const MOST_STEPS = 500_000_000
export const MOST_MEMORY = 64 * MEGABYTE
/** Room to go past the limit, since it is checked only now and then. */
const ALL_MEMORY = 112 * MEGABYTE
/** How this build of QuickJS lays its memory out: its own variables, this much stack, and then the heap. */
const STACK_BYTES = 5 * MEGABYTE
/** About 1,000 calls. Much more would overflow the host's stack first, at a depth that differs between hosts. */
const MOST_STACK = 192 * 1024
/** Past its limit, a program has this many steps in which to reach a place where its line is known. */
const STEPS_OF_GRACE = 20_000_000
/** Calling the host takes about as long as this many steps. */
const STEPS_TO_CALL_HOST = 2000

/** The name of the user's file, as the interpreter knows it. */
const FILE = "user"

/** A copy of the interpreter's memory. */
export interface Image {
  variables: Uint8Array
  heap: Uint8Array
}

/** A program that goes on from where its last call left it. */
export interface Process {
  image: Image
}

/** Answers the requests of guest.ts. */
export type Host = (request: string, detail: string) => string

export interface Crash {
  kind: "threw" | "steps" | "memory" | "depth"
  /** For one that threw: the error's name and message. */
  name?: string
  message?: string
  line?: number
}

export type Outcome = { steps: number } & ({ reply: string; crash?: undefined } | { crash: Crash })

export async function startSandbox(wasm: Uint8Array): Promise<Sandbox> {
  // It never grows, so that running out does not depend on what ran before. Pages that are not used cost nothing.
  const pages = ALL_MEMORY / PAGE_BYTES
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages })
  const module = await WebAssembly.compile(metered(wasm))
  let meters!: Meters
  let heapEndAt = 0
  const instantiateWasm = async (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): Promise<WebAssembly.Exports> => {
    const instance = await WebAssembly.instantiate(module, withoutSurroundings(imports, memory))
    meters = instance.exports as unknown as Meters
    meters.stepsLeft.value = STEPS_OF_GRACE
    // Nothing has been allocated yet, so the variable that holds the end of the heap is the one that points at its start.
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
 * As it starts, QuickJS reads the time and copies the environment, which holds the host's path and language. That would move
 * everything in its heap, and change the count of steps a little. The names are those of this build, which is pinned.
 */
function withoutSurroundings(imports: WebAssembly.Imports, memory: WebAssembly.Memory): WebAssembly.Imports {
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
  /** The guest's one way in, which takes a command and its detail. */
  private entry!: QuickJSHandle
  /** Before any user's file has been loaded. */
  private readonly empty: Image
  /** The process whose latest state is in the memory and not yet in its image. */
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
    context.runtime.setMaxStackSize(MOST_STACK)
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

  /** Gives the guest a command. Unless it only threw, a process that crashes cannot be used again. */
  call(process: Process, command: string, detail: string, host: Host): Outcome {
    return this.run(process, host, () => this.enter(command, this.context.newString(detail)))
  }

  /** A process's present state, from which others can start. */
  imageOf(process: Process): Image {
    if (process === this.running) process.image = this.capture()
    return process.image
  }

  /** Saves the time of copying a process that will not be used again. */
  discard(process: Process): void {
    if (process === this.running) this.running = undefined
  }

  private loadGuest(): void {
    const { context, meters } = this
    const askHost = context.newFunction("askHost", (request, detail) => {
      // A trap in here would be caught on its way out, and taken for an error of the user's.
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

  /** An error in our own code must not pass for the user's, so it is kept until the guest has returned. */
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
    stepsLeft.value = MOST_STEPS + STEPS_OF_GRACE
    const stepsUsed = (): number => MOST_STEPS + STEPS_OF_GRACE - stepsLeft.value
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
      // The interpreter was stopped in the middle of its own code, so its state is of no more use.
      const kind = this.limitPassed() ?? (error instanceof WebAssembly.RuntimeError ? undefined : "depth")
      if (!kind || error === this.hostError) throw error
      return { steps: stepsUsed(), crash: { kind } }
    } finally {
      stackPointer.value = this.heapStart
    }
  }

  private limitPassed(): "memory" | "steps" | undefined {
    if (this.ranOutOfMemory || this.words[this.heapEndAt] - this.heapStart > MOST_MEMORY) return "memory"
    return this.meters.stepsLeft.value < STEPS_OF_GRACE ? "steps" : undefined
  }

  /** What was thrown can be anything, so the guest reads it, with an allowance of its own. */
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
