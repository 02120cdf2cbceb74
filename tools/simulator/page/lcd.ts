/** Shows the panel model on the page, and on request the windows that the firmware sent. */
import { toRgba } from "../../support/colour"
import { Rectangle } from "../../machine/panel-model"
import { Machine } from "../../machine/machine"
import { element } from "./dom"

const OUTLINE_SCALE = 3

export class Lcd {
  private readonly canvas = element<HTMLCanvasElement>("lcd")
  private readonly outlines = element<HTMLCanvasElement>("outlines")
  private readonly image: ImageData
  private windows: Rectangle[] = []
  private bytesBefore = 0

  constructor(private readonly machine: Machine) {
    const { panel } = machine
    this.canvas.height = panel.height
    this.outlines.height = panel.height * OUTLINE_SCALE
    this.image = new ImageData(panel.width, panel.height)
    panel.onWindow = (window) => this.windows.push(window)
  }

  beforeFrame(): void {
    this.windows = []
    this.bytesBefore = this.machine.panel.bytes
  }

  draw(): void {
    const { panel, backlight, frames, screen } = this.machine
    toRgba(panel.picture(), this.image.data)
    this.canvas.getContext("2d")!.putImageData(this.image, 0, 0)
    // The eye sees light on a curve.
    this.canvas.style.opacity = String(Math.sqrt(backlight / 100))
    Object.assign(this.canvas.dataset, { frames, screen })

    const outlined = element<HTMLInputElement>("dirty").checked
    const pen = this.outlines.getContext("2d")!
    pen.clearRect(0, 0, this.outlines.width, this.outlines.height)
    pen.strokeStyle = "#4f8"
    pen.lineWidth = 2
    for (const { left, top, width, height } of outlined ? this.windows : []) {
      pen.strokeRect(left * OUTLINE_SCALE, top * OUTLINE_SCALE, width * OUTLINE_SCALE, height * OUTLINE_SCALE)
    }
    element("traffic").textContent = outlined
      ? `${panel.bytes - this.bytesBefore} bytes in ${this.windows.length} windows this frame`
      : ""
  }
}
