/** Turns Markdown into HTML, for the site's docs and for the guide in the page. */
import escapeHtml from "escape-html"
import { Marked, Tokens } from "marked"

const FEWEST_IN_CONTENTS = 5

export interface MarkdownOptions {
  /** The address on the site of a file that the text names. If it gives none, the link becomes plain words. */
  addressOf: (path: string) => string | undefined
  /** Whether a link saves its file, rather than opening it. */
  isDownload?: (path: string) => boolean
}

/** The same as GitHub's, so that one link to a heading works in both places. */
function headingId(words: string): string {
  return words
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-")
}

/** Puts a list of links to the main headings in front of the first of them, if there are enough to need one. */
export function withContents(markdown: string): string {
  const tokens = new Marked().lexer(markdown)
  const headings = tokens.filter(
    (token): token is Tokens.Heading => token.type === "heading" && token.depth === 2,
  )
  if (headings.length < FEWEST_IN_CONTENTS) return markdown
  const contents = headings.map(({ text }) => `- [${text}](#${headingId(text)})\n`).join("")
  return tokens
    .map((token) => (token === headings[0] ? `\n## Contents\n\n${contents}\n` : "") + token.raw)
    .join("")
}

/** Any HTML in the text is shown as text, except for an image. No image is loaded from another host. */
export function markdownToHtml(markdown: string, { addressOf, isDownload }: MarkdownOptions): string {
  const image = (path: string, words: string, width?: string): string => {
    const address = addressOf(path)
    if (!address) return escapeHtml(words)
    return `<img src="${escapeHtml(address)}" alt="${escapeHtml(words)}"${width ? ` width="${Number(width)}"` : ""}>`
  }
  const marked = new Marked()
  marked.use({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${headingId(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`
      },
      image: ({ href, text }) => image(href, text),
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens)
        if (/^https:/.test(href))
          return `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${words}</a>`
        const [path, heading] = href.split("#")
        const address = path && addressOf(path)
        if (address === undefined) return words
        const download = isDownload?.(path)
          ? ` download="${escapeHtml(decodeURIComponent(path.split("/").at(-1)!))}"`
          : ""
        return `<a href="${escapeHtml(address + (heading ? `#${heading}` : ""))}"${download}>${words}</a>`
      },
      html: ({ text }) =>
        text
          .split(/(<img [^>]*>)/)
          .map((piece, index) => {
            const attribute = (name: string): string | undefined =>
              new RegExp(` ${name}="([^"]*)"`).exec(piece)?.[1]
            return index % 2
              ? image(attribute("src") ?? "", attribute("alt") ?? "", attribute("width"))
              : escapeHtml(piece)
          })
          .join(""),
    },
  })
  return marked.parse(markdown, { async: false })
}
