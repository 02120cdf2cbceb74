/** A whole Dotcade in the VM: switches in, and a panel and tones out. This module also runs in the browser. */
import {
  BACKLIGHT_TOPIC,
  COMMAND_TOPIC,
  DATA_TOPIC,
  FRAME_TOPIC,
  GAME_TOPIC,
  IMAGE_TOPIC,
  PALETTE_TOPIC,
  Request,
  SIZE_TOPIC,
  STICK_TOPIC,
  TONE_TOPIC,
  Wire,
} from "../../src/platform/link-protocol"
import { CENTRED } from "../../src/engine/geometry"
import { ScreenId } from "../../src/screens/screen"
import { rgb565 } from "../support/colour"
import { firstDifference } from "./pixel-difference"
import { Glass, PanelModel } from "./panel-model"
import { Catalogue, choiceNumbers, namedChoices } from "../content/catalogue"
import { recordFrame, StickFile, StickReader } from "../content/stick-file"
import { Vm, VmFactory, VmOptions } from "./vm"

export interface Cartridge {
  bytecode: Uint8Array
  catalogue: Catalogue
  board: { panel: Glass }
}

export interface Tone {
  /** Microseconds. */
  period: number
  duty: number
  milliseconds: number
}

/** The runtime expands an image a kilobyte at a time, and each is a transfer. */
const IMAGE_CHUNK_BYTES = 1024
const PATIENCE_MILLISECONDS = 5000

export function numbersIn(bytes: Uint8Array): number[] {
  return [...new Int32Array(bytes.slice().buffer)]
}

export class Machine {
  readonly panel: PanelModel
  frames = 0
  transfers = 0
  screen = ScreenId.Title
  /** In percent. */
  backlight = 0
  /** The game that a player is playing, or last played. */
  recording?: StickFile
  onTone: (tone: Tone) => void = () => {}

  private replaying?: StickReader
  private palette: number[] = []
  private imageSize = [0, 0]

  private constructor(
    readonly vm: Vm,
    readonly cartridge: Cartridge,
  ) {
    this.panel = new PanelModel(cartridge.board.panel)
    vm.onMessage = (topic, data) => this.receive(topic, data)
  }

  static async start(factory: VmFactory, cartridge: Cartridge, options?: VmOptions): Promise<Machine> {
    return new Machine(await Vm.start(factory, cartridge.bytecode, options), cartridge)
  }

  /** Those that the firmware has caught and logged. */
  get exceptions(): string[] {
    return this.vm.log.filter((line) => line.startsWith("! {"))
  }

  /** Runs until the firmware has finished another frame. `contacts` is a set of Switch bits. */
  runFrame(contacts = 0): void {
    this.vm.wires[Wire.Contacts] = contacts
    const [frames, limit] = [this.frames, this.vm.now + PATIENCE_MILLISECONDS]
    while (this.frames === frames) {
      this.vm.step()
      if (this.vm.now > limit) throw new Error(`the firmware hung:\n${this.vm.log.join("\n")}`)
    }
  }

  /** A frame for each set of contacts. */
  run(script: Iterable<number>): void {
    for (const contacts of script) this.runFrame(contacts)
  }

  /** Has the firmware paint its whole scene again while the game stands still, and says where that differs. */
  differenceFromRepaint(contacts = 0): string | undefined {
    const before = this.panel.picture().slice()
    this.vm.wires[Wire.Request] = Request.Repaint
    this.runFrame(contacts)
    return firstDifference(before, this.panel.picture())
  }

  /** The next frame starts this game, with the coach on. */
  requestReplay(file: StickFile): void {
    this.vm.wires.set(choiceNumbers(file.choices, this.cartridge.catalogue), Wire.Choices)
    this.vm.wires[Wire.Request] = Request.Replay
    this.replaying = new StickReader(file)
  }

  private receive(topic: string, data: Uint8Array): void {
    switch (topic) {
      case COMMAND_TOPIC:
      case DATA_TOPIC:
        this.transfers++
        return this.panel.write(data, topic === DATA_TOPIC)
      case PALETTE_TOPIC:
        this.palette = Array.from({ length: 16 }, (_, index) =>
          rgb565(data[index * 3], data[index * 3 + 1], data[index * 3 + 2]),
        )
        return
      case SIZE_TOPIC:
        this.imageSize = numbersIn(data)
        return
      case IMAGE_TOPIC:
        return this.sendImage(data)
      case TONE_TOPIC: {
        const [period, duty, milliseconds] = numbersIn(data)
        return this.onTone({ period, duty, milliseconds })
      }
      case BACKLIGHT_TOPIC:
        ;[this.backlight] = numbersIn(data)
        return
      case GAME_TOPIC:
        this.replaying = undefined
        this.recording = { choices: namedChoices(numbersIn(data), this.cartridge.catalogue), rounds: [] }
        return
      case STICK_TOPIC: {
        const [round, stick] = numbersIn(data)
        if (this.replaying) this.vm.wires[Wire.ReplayStick] = this.replaying.next(round) ?? CENTRED
        else if (this.recording) recordFrame(this.recording, round, stick)
        return
      }
      case FRAME_TOPIC:
        ;[this.screen] = numbersIn(data)
        this.vm.wires[Wire.Request] = Request.None
        this.panel.endWindow()
        this.frames++
    }
  }

  /** What the runtime's spiSendImage does on a board: a column-major 4-bit image goes out as rows of RGB565. */
  private sendImage(pixels: Uint8Array): void {
    const [width, height] = this.imageSize
    if (height & 1 || width > 256) throw new Error(`a board cannot send an image of ${width} by ${height}`)
    const stride = Math.ceil(height / 8) * 4
    const bytes = new Uint8Array(width * height * 2)
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const colour = this.palette[(pixels[x * stride + (y >> 1)] >> ((y & 1) * 4)) & 15]
        bytes[at++] = colour >> 8
        bytes[at++] = colour
      }
    }
    this.transfers += Math.ceil(bytes.length / IMAGE_CHUNK_BYTES)
    this.panel.write(bytes, true)
  }
}
