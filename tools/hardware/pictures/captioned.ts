/** The layout that all pictures of a cabinet share: the scene scaled to fit, labels over it and a caption below. */
import { drawing, rounded, text } from "../../support/svg"
import { boundsOf, Point, Vector } from "../cabinet/part"
import { Camera } from "./solids"

const [WIDTH, HEIGHT, MARGIN, CAPTION] = [720, 620, 36, 30]
const LABEL_STYLE = {
  "text-anchor": "middle",
  "font-weight": "bold",
  stroke: "#fff",
  "stroke-width": 3.5,
  "paint-order": "stroke",
}

export type Label = [words: string, at: Vector]

/** How the camera's view is fitted into the picture. */
export interface Viewport {
  size: Point
  toPixels: (point: Vector) => Point
  /** The same fit as an SVG transform, for points that the camera has already projected. */
  transform: string
}

/** `points` are the projected points that must be in view, and `draw` returns the scene's markup. */
export function captionedPicture(
  camera: Camera,
  points: Point[],
  labels: Label[],
  caption: string,
  draw: (viewport: Viewport) => string,
): string {
  const [[left, top], [right, bottom]] = boundsOf(points)
  const scale = Math.min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top))
  const [shiftX, shiftY] = [WIDTH / 2 - (scale * (left + right)) / 2, MARGIN - scale * top]
  const height = scale * (bottom - top) + 2 * MARGIN + CAPTION
  const toPixels = (point: Vector): Point => {
    const [x, y] = camera.project(point)
    return [shiftX + scale * x, shiftY + scale * y]
  }
  const transform = `translate(${rounded(shiftX)} ${rounded(shiftY)}) scale(${scale.toFixed(3)})`
  return drawing(
    WIDTH,
    rounded(height),
    "#f2f0ea",
    draw({ size: [WIDTH, Math.floor(height)], toPixels, transform }),
    ...labels.map(([words, at]) => {
      const [x, y] = toPixels(at)
      return text(x, y + 4, words.replaceAll("-", " "), LABEL_STYLE)
    }),
    text(WIDTH / 2, height - 16, caption, { "text-anchor": "middle", "font-size": 15 }),
  )
}
