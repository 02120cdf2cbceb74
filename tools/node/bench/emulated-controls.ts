/** Drives the emulated chip's pins as the board's controls would. */
import { I2CMode } from "rp2040js"
import { SECOND_STICK_SHIFT, Switch } from "../../../src/input/switches"
import { Board } from "../../content/boards/read"
import { SECOND_STICK_ROLES, SWITCH_ROLES } from "../../content/boards/pins"
import { Chip, NANOS_PER_CYCLE } from "./chip"
import { WiiModel } from "./wii-model"

const FIRST_ADC_PIN = 26
/** These are 12-bit ADC readings. The centre is off by a little, as on a real stick. */
const STICK_CENTRE = 2200
const STICK_THROW = 1850
const CLOCKS_PER_BYTE = 9
const TX_EMPTY = 1 << 4

export class EmulatedControls {
  readonly wii = new WiiModel()

  constructor(
    private readonly chip: Chip,
    private readonly board: Board,
  ) {
    if (board.controls === "wii") this.connectWii()
    this.set(0)
  }

  /** Closes the switches whose Switch bits are set, and opens the rest. */
  set(contacts: number): void {
    const { chip, board } = this
    this.wii.contacts = contacts
    const close = (roles: typeof SWITCH_ROLES, closed: number): void =>
      roles.forEach((role, bit) => chip.gpio[board.pins[role] ?? -1]?.setInputValue(!(closed & (1 << bit))))
    close(SWITCH_ROLES, contacts)
    close(SECOND_STICK_ROLES, contacts >> SECOND_STICK_SHIFT)
    if (board.controls !== "analogue") return
    const push = (axis: "x" | "y", gpio: number, less: Switch, more: Switch): void => {
      const way =
        (Math.sign(contacts & more) - Math.sign(contacts & less)) *
        (board.reversedAxes.includes(axis) ? -1 : 1)
      chip.adc.channelValues[gpio - FIRST_ADC_PIN] = STICK_CENTRE + STICK_THROW * way
    }
    push("x", board.pins.stickX!, Switch.Left, Switch.Right)
    push("y", board.pins.stickY!, Switch.Up, Switch.Down)
  }

  private connectWii(): void {
    const { chip, wii } = this
    const port = chip.i2c[(this.board.pins.sda! >> 1) & 1]
    const afterAByte = (action: () => void): void =>
      chip.time
        .createAlarm(action)
        .schedule(CLOCKS_PER_BYTE * (port.sclHighPeriod + port.sclLowPeriod) * NANOS_PER_CYCLE)
    let [written, unread]: number[][] = [[], []]
    wii.plugIn("nunchuk")
    port.onConnect = (address, mode) => {
      unread = mode === I2CMode.Read ? wii.read() : []
      afterAByte(() => {
        const answers = wii.answers(address, chip.time.nanos)
        port.completeConnect(answers)
        // On a real chip an abort empties the FIFO, and the SDK waits for that flag. rp2040js does not set
        // it.
        if (!answers) port.intRaw |= TX_EMPTY
      })
    }
    port.onWriteByte = (byte) => afterAByte(() => (written.push(byte), port.completeWrite(true)))
    port.onReadByte = () => afterAByte(() => port.completeRead(unread.shift()!))
    port.onStop = () => {
      if (written.length) wii.write(written, chip.time.nanos)
      written = []
      port.completeStop()
    }
  }
}
