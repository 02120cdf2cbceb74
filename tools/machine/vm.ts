/** DeviceScript's own VM on a clock that we turn. Code takes no time on it. This module also runs in the browser. */
import { SIGNATURE, Wire } from "../../src/platform/link-protocol"
import { PAGE_BYTES, programOffset, programPages, storeIndex } from "../firmware/flash/store-image"
import { readStore } from "../firmware/flash/store-reader"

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
  devsGcStress(on: boolean): void
  _jd_em_process(): number
}

/** Takes stand-ins for the globals that the VM would otherwise reach for. */
export type VmFactory = (date: object, window: object, console: object) => () => Promise<VmModule>

export interface VmOptions {
  /** A store's index and settings, of any size and in any state. Its sound records are carried into a new one. */
  saved?: Uint8Array
  /** One for the runtime to make what it can of, as on a board. */
  asItIs?: Uint8Array
  onSave?: (saved: Uint8Array) => void
  /** Wakes the VM only at multiples of this many milliseconds, as the ESP32's runtime does. */
  tick?: number
}

/** As on an ESP32, which is what the largest image needs. */
export const STORE_PAGES = 64
const SAVED_BYTES = programOffset(STORE_PAGES)
const TWIN_MESSAGE = 0xff
const TOPIC_AT = 16
const KEPT_LOG_LINES = 50
/** The runtime's microsecond timers are 32 bits wide, so its clock cannot jump much further at once. */
const LONGEST_JUMP = 100_000

export class Vm {
  /** What the program reads with readWires(), by Wire. */
  readonly wires = new Int32Array(Wire.Count)
  /** What it reads next, once, in their place. */
  parcel?: Uint8Array
  readonly log: string[] = []
  onMessage: (topic: string, data: Uint8Array) => void = () => {}
  /** Milliseconds since power-on. */
  now = 0
  module!: VmModule
  private panic = 0
  private tick = 0

  static async start(factory: VmFactory, bytecode: Uint8Array, options: VmOptions = {}): Promise<Vm> {
    const vm = new Vm()
    vm.wires[Wire.Signature] = SIGNATURE
    const wireBytes = new Uint8Array(vm.wires.buffer)
    const crypto = {
      getRandomValues: (bytes: Uint8Array) => {
        bytes.set(vm.parcel ?? (bytes.length === wireBytes.length ? wireBytes : []))
        vm.parcel = undefined
      },
    }
    // Each reading moves the clock a little, or a loop inside the VM that waits for it would never end.
    const date = { now: () => 1 + (vm.now += 0.0002) }
    const note = (line: string): void => void (vm.log.push(line) > KEPT_LOG_LINES && vm.log.shift())
    const module = await factory(date, { crypto }, { log: note, debug: note, warn: note, error: note })()

    const program = programPages(bytecode)
    const flash = new Uint8Array(SAVED_BYTES + program.length)
    flash.set(options.asItIs ?? storeIndex(STORE_PAGES, options.saved && readStore(options.saved).values))
    flash.set(program, SAVED_BYTES)
    module.flashSize = STORE_PAGES * PAGE_BYTES
    module.flashLoad = () => flash
    module.flashSave = (written) => options.onSave?.(written.slice(0, SAVED_BYTES))
    module.dmesg = note
    module.panicHandler = (code) => (vm.panic = code || -1)
    module.sendPacket = (packet) => {
      if (packet[2] === TWIN_MESSAGE)
        vm.onMessage(String.fromCharCode(packet[TOPIC_AT]), packet.subarray(TOPIC_AT + 2))
    }
    vm.module = module
    vm.tick = options.tick ?? 0
    module.devsInit()
    return vm
  }

  /** Winds the clock on, with the program running only once in each 100 seconds of it. */
  skipTo(time: number): void {
    while (this.now + LONGEST_JUMP < time) {
      this.now += LONGEST_JUMP
      this.step()
    }
    this.now = time
  }

  /** Lets the VM do all that is due, and moves the clock to when more will be. */
  step(): void {
    const sleep = Math.max(this.module._jd_em_process() / 1000, 0.05)
    if (this.panic) throw new Error(`the VM panicked:\n${this.log.join("\n")}`)
    this.now = this.tick ? (Math.floor(this.now / this.tick) + 1) * this.tick : this.now + sleep
  }
}
