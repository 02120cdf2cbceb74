/** Shows a machine's panel on the page, and on request the windows that the firmware sent. */
import { createRef } from "preact"
import { Content, pictureWithMarks } from "../../../machine/engine-mirror"
import { Machine } from "../../../machine/machine"
import { Rectangle } from "../../../machine/panel-model"
import { toRgba } from "../../../support/colour"
import { outlinesWindows } from "./state"

/** The panel's own pixels, and the picture that is seen. */
export const canvases = { panel: createRef<HTMLCanvasElement>(), screen: createRef<HTMLCanvasElement>() }

let watched: Machine | undefined
let image: ImageData
let frameShown = -1
let windows: Rectangle[] = []
let bytesBefore = 0
/** Of the last frame that sent anything. */
let traffic = { windows, bytes: 0 }

function watch(machine: Machine, source: HTMLCanvasElement, screen: HTMLCanvasElement): void {
  const { panel } = machine
  watched = machine
  frameShown = -1
  source.width = panel.width
  source.height = panel.height
  screen.style.setProperty("--shape", String(panel.width / panel.height))
  image = new ImageData(panel.width, panel.height)
  bytesBefore = panel.bytes
  panel.onWindow = (window) => windows.push(window)
}

/** After each frame. */
export function noteTraffic(machine?: Machine): void {
  if (machine !== watched || !machine || !windows.length) return
  traffic = { windows, bytes: machine.panel.bytes - bytesBefore }
  windows = []
  bytesBefore = machine.panel.bytes
}

export function drawLcd(machine: Machine | undefined, content: Content): void {
  const [source, screen] = [canvases.panel.current!, canvases.screen.current!]
  // The eye sees light on a curve.
  screen.style.opacity = String(Math.sqrt((machine?.backlight ?? 0) / 100))
  if (!machine) return
  if (machine !== watched) watch(machine, source, screen)
  if (machine.frames !== frameShown) {
    frameShown = machine.frames
    toRgba(pictureWithMarks(machine, content), image.data)
    source.getContext("2d")!.putImageData(image, 0, 0)
  }
  Object.assign(source.dataset, { frames: machine.frames, steps: machine.steps, screen: machine.screen })

  // It is enlarged by a whole number and the browser smooths the rest, so all dots and walls stay equally thick.
  const scale = Math.max(Math.ceil((screen.clientWidth * devicePixelRatio) / source.width), 1)
  const size = { width: source.width * scale, height: source.height * scale }
  if (screen.width !== size.width || screen.height !== size.height) Object.assign(screen, size)
  const pen = screen.getContext("2d")!
  pen.imageSmoothingEnabled = false
  pen.drawImage(source, 0, 0, size.width, size.height)

  pen.strokeStyle = "#4f8"
  pen.lineWidth = 2
  for (const { left, top, width, height } of outlinesWindows.value ? traffic.windows : [])
    pen.strokeRect(left * scale, top * scale, width * scale, height * scale)
}

export function describeTraffic(): string {
  return `${traffic.bytes} bytes in ${traffic.windows.length} windows`
}
