/** Runs DeviceScript's own VM on a simulated clock, on which code takes no time. */
import { BytesTopic, SIGNATURE, SLICE, Topic } from "../../src/platform/link-protocol"
import { PAGE_BYTES, programOffset, programPages, storeIndex } from "../firmware/flash/store-image"
import { readStore } from "../firmware/flash/store-reader"
import { CodeTooLarge } from "../firmware/program"

/** The part of the Emscripten module that we use. */
export interface VmModule {
  HEAPU32: Uint32Array
  sendPacket(packet: Uint8Array): void
  dmesg(line: string): void
  panicHandler(code: number): void
  flashSize: number
  flashLoad(): Uint8Array
  flashSave(flash: Uint8Array): void
  devsInit(): void
  /** Returns the code of the first fault in an image, or 0. */
  devsVerify(bytecode: Uint8Array): number
  devsGcStress(on: boolean): void
  _jd_em_process(): number
}

/** Creates the Emscripten module, with substitutes for the globals that it would otherwise use. */
export type VmFactory = (date: object, window: object, console: object) => () => Promise<VmModule>

export interface VmOptions {
  /** A saved store, of any size and in any condition. Its intact records are copied into a new store. */
  saved?: Uint8Array
  /** A store that is given to the runtime unchanged, as it would be on a board. */
  rawStore?: Uint8Array
  onSave?: (saved: Uint8Array) => void
  /** Wakes the VM only at multiples of this many milliseconds, as the ESP32's runtime does. */
  tick?: number
}

/** The store is as large as an ESP32's, which the largest firmware needs. */
export const STORE_PAGES = 64
const SAVED_BYTES = programOffset(STORE_PAGES)
const TWIN_MESSAGE = 0xff
const TOPIC_AT = 16
const KEPT_LOG_LINES = 50
/** The runtime's microsecond timers are 32 bits wide, so its clock cannot jump much further at once. */
const LONGEST_JUMP = 100_000

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]

/** What the runtime's verifier returns for a function that lies past 64 KB. */
const CODE_TOO_LARGE = -1051

/** Throws if the runtime would refuse the image. */
export async function verifyProgram(factory: VmFactory, bytecode: Uint8Array): Promise<void> {
  const quiet = (): void => {}
  const module = await factory(Date, { crypto }, { log: quiet, debug: quiet, warn: quiet, error: quiet })()
  const code = module.devsVerify(bytecode)
  if (code === CODE_TOO_LARGE)
    throw new CodeTooLarge("the firmware's code is over the VM's limit of 64 KB; give it fewer brains")
  if (code) throw new Error(`the runtime refuses the compiled firmware, with the code ${code}`)
}

export class Vm {
  readonly log: string[] = []
  /** The milliseconds since power-on. */
  now = 0
  module!: VmModule
  private panic = 0
  private tick = 0
  private readonly handlers = new Map<string, (data: Uint8Array) => void>()
  /** The replies that the program will read next from its source of random bytes. */
  private readonly replies: Uint8Array[] = []
  /** The slices so far of a long message. */
  private readonly slices: Uint8Array[] = []

  static async start(factory: VmFactory, bytecode: Uint8Array, options: VmOptions = {}): Promise<Vm> {
    const vm = new Vm()
    const crypto = { getRandomValues: (bytes: Uint8Array) => bytes.set(vm.replies.shift() ?? []) }
    // Each reading advances the clock slightly. Otherwise a loop in the VM that waits for the clock would
    // never end.
    const date = { now: () => 1 + (vm.now += 0.0002) }
    const note = (line: string): void => void (vm.log.push(line) > KEPT_LOG_LINES && vm.log.shift())
    const module = await factory(date, { crypto }, { log: note, debug: note, warn: note, error: note })()

    const program = programPages(bytecode)
    const flash = new Uint8Array(SAVED_BYTES + program.length)
    flash.set(options.rawStore ?? storeIndex(STORE_PAGES, options.saved && readStore(options.saved).values))
    flash.set(program, SAVED_BYTES)
    module.flashSize = STORE_PAGES * PAGE_BYTES
    module.flashLoad = () => flash
    module.flashSave = (written) => options.onSave?.(written.slice(0, SAVED_BYTES))
    module.dmesg = note
    module.panicHandler = (code) => (vm.panic = code || -1)
    module.sendPacket = (packet) => {
      if (packet[2] !== TWIN_MESSAGE) return
      const end = packet.indexOf(0, TOPIC_AT)
      vm.receive(String.fromCharCode(...packet.subarray(TOPIC_AT, end)), packet.subarray(end + 1))
    }
    vm.module = module
    vm.tick = options.tick ?? 0
    module.devsInit()
    return vm
  }

  /**
   * Handles a message of raw bytes. They are valid only during the call. Any bytes that the handler returns
   * are sent to the program.
   */
  onBytes(topic: BytesTopic, handle: (bytes: Uint8Array) => Uint8Array | void): void {
    this.handlers.set(topic, (bytes) => {
      const reply = handle(bytes)
      if (reply) this.replies.push(reply)
    })
  }

  /** Handles a message that the program sends with tellHost(). */
  on<Body>(topic: Topic<Body, void>, handle: (body: Body) => void): void {
    this.handlers.set(topic, (bytes) => handle(JSON.parse(decoder.decode(bytes)) as Body))
  }

  /**
   * Handles a message that the program sends with askHost(). If the handler returns undefined, the program
   * gets null.
   */
  answer<Body, Answer>(topic: Topic<Body, Answer>, handle: (body: Body) => Answer | undefined): void {
    this.on(topic as Topic<Body>, (body) => {
      const answer = handle(body)
      if (answer === undefined) return
      const text = encoder.encode(JSON.stringify(answer))
      this.replies.push(new Uint8Array(Int32Array.of(SIGNATURE, text.length).buffer), text)
    })
  }

  /** Advances the clock quickly, letting the program run only once in every 100 seconds. */
  skipTo(time: number): void {
    while (this.now + LONGEST_JUMP < time) {
      this.now += LONGEST_JUMP
      this.step()
    }
    this.now = time
  }

  /** Lets the VM do everything that is due, and then advances the clock to the next thing that will be. */
  step(): void {
    const sleep = Math.max(this.module._jd_em_process() / 1000, 0.05)
    if (this.panic) throw new Error(`the VM panicked:\n${this.log.join("\n")}`)
    this.now = this.tick ? (Math.floor(this.now / this.tick) + 1) * this.tick : this.now + sleep
  }

  private receive(topic: string, bytes: Uint8Array): void {
    const { slices } = this
    if (topic === SLICE) return void slices.push(bytes.slice())
    const message = slices.length ? new Uint8Array(Buffer.concat([...slices.splice(0), bytes])) : bytes
    this.handlers.get(topic)?.(message)
  }
}
