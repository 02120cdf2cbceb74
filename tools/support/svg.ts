import escapeHtml from "escape-html"

type Attributes = Record<string, string | number>

export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0
}

/** The children must already be markup, and are not escaped. Use text() for words. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeHtml(String(typeof value === "number" ? rounded(value) : value))}"`,
  )
  return `<${name}${list.join("")}${children.length ? `>${children.join("")}</${name}>` : "/>"}\n`
}

export function text(x: number, y: number, words: string, attributes: Attributes = {}): string {
  // XML cannot contain control characters.
  return tag("text", { x, y, ...attributes }, escapeHtml(words.replace(/\p{Cc}/gu, " ")))
}

export function drawing(width: number, height: number, background: string, ...children: string[]): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    width,
    height,
  }
  return tag(
    "svg",
    { ...root, "font-family": "Helvetica, Arial, sans-serif", "font-size": 13 },
    tag("rect", { width, height, fill: background }),
    ...children,
  )
}

/** Returns an SVG that is measured in millimetres, for cutting or printing at full size. */
export function lifeSize(width: number, height: number, ...children: string[]): string {
  const names = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
  }
  const [across, down] = [rounded(width), rounded(height)]
  return tag(
    "svg",
    { ...names, width: `${across}mm`, height: `${down}mm`, viewBox: `0 0 ${across} ${down}` },
    ...children,
  )
}

export function polygon(corners: number[][]): string {
  return `M${corners.map((corner) => corner.map(rounded).join(" ")).join("L")}z`
}
