import { assetText } from "./assets"

/** A file that has been read already. Its path only names it in messages. */
export interface TextFile {
  path: string
  text: string
}

export interface Line {
  text: string
  /** The line's number in its file, from 1. */
  line: number
}

export function assetFile(name: string): TextFile {
  return { path: `assets/${name}`, text: assetText(`assets/${name}`) }
}

/**
 * A comment starts with `//`, or is a line that starts with `#`. Blank lines stay, since they can separate
 * things.
 */
export function linesWithoutComments({ text }: TextFile): Line[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((whole, index) => ({ text: whole.trim(), line: index + 1 }))
    .filter(({ text }) => !/^(\/\/|#)/.test(text))
    .map(({ text, line }) => ({ text: text.split("//")[0].trimEnd(), line }))
}

export function assetLines(name: string): string[] {
  return linesWithoutComments(assetFile(name)).map(({ text }) => text)
}
