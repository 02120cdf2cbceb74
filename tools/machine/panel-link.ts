/** Receives the firmware's messages for the panel, and drives the panel model as a board's SPI bus would. */
import {
  IMAGE_PALETTE,
  IMAGE_PIXELS,
  IMAGE_SIZE,
  PANEL_COMMAND,
  PANEL_DATA,
} from "../../src/platform/link-protocol"
import { rgb565 } from "../support/colour"
import { PanelModel } from "./panel-model"
import { Vm } from "./vm"

/** The runtime converts an image one kilobyte at a time, and sends each kilobyte as a separate transfer. */
const IMAGE_CHUNK_BYTES = 1024

export class PanelLink {
  transfers = 0
  private palette: number[] = []
  private size = { width: 0, height: 0 }

  constructor(
    vm: Vm,
    private readonly panel: PanelModel,
  ) {
    for (const topic of [PANEL_COMMAND, PANEL_DATA])
      vm.onBytes(topic, (bytes) => {
        this.transfers++
        panel.write(bytes, topic === PANEL_DATA)
      })
    vm.onBytes(IMAGE_PALETTE, (bytes) => {
      this.palette = Array.from({ length: 16 }, (_, index) =>
        rgb565(bytes[index * 3], bytes[index * 3 + 1], bytes[index * 3 + 2]),
      )
    })
    vm.on(IMAGE_SIZE, (size) => (this.size = size))
    vm.onBytes(IMAGE_PIXELS, (pixels) => this.sendImage(pixels))
  }

  /**
   * Does what the runtime's spiSendImage does on a board: sends a column-major 4-bit image as rows of RGB565.
   */
  private sendImage(pixels: Uint8Array): void {
    const { width, height } = this.size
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
