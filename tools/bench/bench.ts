import { UserError } from "../support/errors"
import { Board, chipOf, logPinOf, usedPins } from "../content/board"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { Recipe } from "../firmware/generated-sources"
import { firstInstallImage } from "../firmware/flash/images"
import { Segment } from "../firmware/flash/uf2"
import { Operator } from "../machine/operator"
import { blankFlash, dropUf2, EmulatedBoard } from "./emulated-board"
import { Session } from "./session"

export interface BenchInputs {
  runtime: Segment[]
  bootrom: Uint8Array
}

/** A board with no probe is given one on a spare pin, since the bench has no other way to see frames. */
export function withProbe(board: Board): Board {
  const chip = chipOf(board)
  if (chip.family !== "rp2040")
    throw new UserError(`the bench emulates an RP2040, and ${board.name} is an ${chip.name}`)
  const taken = usedPins(board).map(([, gpio]) => gpio)
  const probe =
    board.pins.probe ?? chip.listedPins.findLast((gpio) => !taken.includes(gpio) && gpio !== logPinOf(board))
  return { ...board, pins: { ...board.pins, probe } }
}

/** A built firmware, and a board to power on with it as often as needed. */
export class Bench {
  private constructor(
    readonly firmware: Firmware,
    readonly inputs: BenchInputs,
  ) {}

  static async build(recipe: Recipe, inputs: BenchInputs): Promise<Bench> {
    return new Bench(await compileFirmware(recipe, "board"), inputs)
  }

  /** The flash of a new board onto which the first-install UF2 has been dropped. */
  freshFlash(): Uint8Array {
    return dropUf2(blankFlash(), firstInstallImage(this.firmware, this.inputs.runtime).bytes)
  }

  powerOn(flash: Uint8Array = this.freshFlash()): Session {
    const machine = new EmulatedBoard(this.firmware.board, this.inputs.bootrom, flash)
    return new Session(machine, this.firmware, new Operator(this.firmware.catalogue, this.firmware.mazes))
  }
}
