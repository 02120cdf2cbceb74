/** A whole Dotcade in the VM: switches in, and a panel and tones out. This module also runs in the browser. */
import {
  BACKLIGHT_TOPIC,
  COMMAND_TOPIC,
  DATA_TOPIC,
  EVENT_TOPIC,
  FAULT_TOPIC,
  SEARCH_TOPIC,
  NO_MORE_MOVES,
  Report,
  PARCEL_TOPIC,
  WANTED_TOPIC,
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
import { Phase } from "../../src/engine/game"
import { ABANDONED_AFTER, ScreenId, ScreenKind } from "../../src/screens/screen"
import { rgb565 } from "../support/colour"
import { firstDifference } from "./pixel-difference"
import { Glass } from "../content/boards/glass"
import { PanelModel } from "./panel-model"
import { BrainFailure } from "../content/brains/faults"
import { SearchLog } from "./search-log"
import { Catalogue, GameChoices, namedChoices, numberedChoices } from "../content/choices"
import { newStickFile, recordFrame, StickFile, StickReader } from "../content/stick-file"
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
  /** What the firmware said after its last frame. */
  screen = ScreenId.Title
  kind = ScreenKind.Attract
  leadsTo = 0
  paused = false
  practising = false
  coached = false
  steps = 0
  phase = Phase.Finished
  halfCredits = 0
  scores = [0, 0]
  /** Those that it has sent, or is to be given. */
  parcels: Uint8Array[] = []
  /** In percent. */
  backlight = 0
  /** The game that a player is playing, or last played. */
  recording?: StickFile
  /** In this game, the latest failure of a brain of the user's own. */
  brainFailure?: BrainFailure
  readonly searches = new SearchLog()
  onTone: (tone: Tone) => void = () => {}
  /** While skimming. */
  onEvents: (step: number, events: number, phase: Phase, level: number) => void = () => {}

  private replaying?: StickReader
  private isRecording = false
  private palette: number[] = []
  private readonly imagePixels = new Uint8Array(4096)
  private imageBytes = 0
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

  /** Runs a frame in which the firmware does this. */
  ask(request: Request, argument = 0, contacts = 0): void {
    this.vm.wires[Wire.Request] = request
    this.vm.wires[Wire.Argument] = argument
    this.runFrame(contacts)
  }

  /** A frame for each set of contacts. */
  run(script: Iterable<number>): void {
    for (const contacts of script) this.runFrame(contacts)
  }

  /** Has the firmware paint its whole scene again while the game stands still, and says where that differs. */
  differenceFromRepaint(contacts = 0): string | undefined {
    const before = this.panel.picture().slice()
    this.ask(Request.Repaint, 0, contacts)
    return firstDifference(before, this.panel.picture(), this.panel.width)
  }

  /** The next frame starts this game, with the coach on. */
  requestReplay(file: StickFile): void {
    this.offerChoices(file.choices)
    this.vm.wires[Wire.Request] = Request.Replay
    this.replaying = new StickReader(file)
    this.isRecording = false
  }

  /** Runs a frame in which the game menu is set to these. */
  choose(choices: GameChoices, coach: boolean): void {
    this.offerChoices(choices)
    this.ask(Request.Choose, Number(coach))
  }

  private offerChoices(choices: GameChoices): void {
    this.vm.wires.set(Object.values(numberedChoices(choices, this.cartridge.catalogue)), Wire.Choices)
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
        this.imageBytes = 0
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
      case GAME_TOPIC: {
        const { catalogue } = this.cartridge
        this.replaying = undefined
        this.recording = newStickFile(namedChoices(numbersIn(data), catalogue), catalogue.checksums)
        this.isRecording = true
        return
      }
      case STICK_TOPIC:
        return this.relayStick(numbersIn(data))
      case EVENT_TOPIC:
        return this.onEvents(...(numbersIn(data) as Parameters<Machine["onEvents"]>))
      case FAULT_TOPIC: {
        const [brain, ghost, fault, round, frame] = numbersIn(data)
        this.brainFailure = new BrainFailure(
          this.cartridge.catalogue.ghosts[brain],
          ghost,
          fault,
          round,
          frame,
        )
        return
      }
      case SEARCH_TOPIC:
        return this.searches.note(numbersIn(data))
      case PARCEL_TOPIC:
        return void this.parcels.push(data.slice())
      case WANTED_TOPIC:
        this.vm.parcel = this.parcels.shift()
        return
      case FRAME_TOPIC:
        return this.endFrame(numbersIn(data))
    }
  }

  private relayStick([round, frame, stick]: number[]): void {
    if (!this.replaying) return recordFrame(this.recording!, round, stick)
    const move = this.replaying.at(round, frame)
    this.vm.wires[Wire.ReplayStick] =
      move === undefined || this.replaying.overrun >= ABANDONED_AFTER ? NO_MORE_MOVES : move
  }

  private endFrame(report: number[]): void {
    this.screen = report[Report.Screen]
    this.kind = report[Report.Kind]
    this.leadsTo = report[Report.LeadsTo]
    this.paused = report[Report.Paused] !== 0
    this.practising = this.kind === ScreenKind.Game && report[Report.Practising] !== 0
    this.coached = report[Report.Coached] !== 0
    if (this.kind !== ScreenKind.Game) this.brainFailure = undefined
    this.searches.endFrame(Math.abs(report[Report.Steps] - this.steps) > 1)
    this.steps = report[Report.Steps]
    this.phase = report[Report.Phase]
    this.halfCredits = report[Report.HalfCredits]
    this.scores = report.slice(Report.Scores)
    this.isRecording &&= this.kind === ScreenKind.Game
    if (this.isRecording) this.recording!.scores = this.scores.slice(0, this.recording!.choices.players)
    this.vm.wires[Wire.Request] = Request.None
    this.panel.endWindow()
    this.frames++
  }

  /** What the runtime's spiSendImage does on a board: a column-major 4-bit image goes out as rows of RGB565. */
  private sendImage(piece: Uint8Array): void {
    const pixels = this.imagePixels
    const [width, height] = this.imageSize
    if (height & 1 || width > 256) throw new Error(`a board cannot send an image of ${width} by ${height}`)
    const stride = Math.ceil(height / 8) * 4
    pixels.set(piece, this.imageBytes)
    if ((this.imageBytes += piece.length) < width * stride) return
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
