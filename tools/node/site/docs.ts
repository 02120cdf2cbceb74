/** The manual and the other docs as web pages, with every file of the package that they link to. */
import escapeHtml from "escape-html"
import Mustache from "mustache"
import { readdirSync, statSync } from "node:fs"
import { posix } from "node:path"
import { Board, builtInBoards } from "../../content/boards/read"
import { projectFiles, projectPath, readBytes, readText } from "../system/files"
import type { Site } from "./site"

const FOLDER = "tools/node/site"
/** These are served as they are. Any other file is shown in a page. */
const PICTURES_AND_DOWNLOADS = /\.(png|gif|svg|dxf|csv)$/
const LINK = /(?:\]\(|<img src=")([^)"#\s]+)/g

function isFolder(path: string): boolean {
  return statSync(projectPath(path)).isDirectory()
}

/** The path in the package that a link in the file `from` leads to, if there is such a file. */
function targetOf(from: string, link: string): string | undefined {
  const path = posix.join(posix.dirname(from), link).replace(/\/$/, "")
  return !path.startsWith("..") && statSync(projectPath(path), { throwIfNoEntry: false }) ? path : undefined
}

function sitePathOf(path: string): string {
  if (path === "docs/README.md") return "docs/index.html"
  const inDocs = path.startsWith("docs/") ? path : `docs/files/${path}`
  return PICTURES_AND_DOWNLOADS.test(path) ? inDocs : `${inDocs.replace(/\.md$/, "")}.html`
}

/** A folder becomes a list of links to its files. A file that is not Markdown has none. */
function markdownOf(path: string): string | undefined {
  if (!isFolder(path)) return path.endsWith(".md") ? readText(projectPath(path)) : undefined
  const names = readdirSync(projectPath(path)).filter((name) => !name.startsWith("."))
  return `# ${path}\n\n${names.map((name) => `- [${name}](${posix.basename(path)}/${name})\n`).join("")}`
}

/** A site may have only some of the boards. A table's row that starts with one of the others says so. */
function withBoardsMarked(markdown: string, boards: Board[]): string {
  const lacking = builtInBoards().filter(({ name }) => !boards.some((board) => board.name === name))
  const mark = (cell: string): string =>
    lacking.reduce((text, { name }) => text.replace(`\`${name}\``, "$& (not on this site)"), cell)
  return markdown.replace(/^\| `[^|]*/gm, mark)
}

async function pageOf(path: string, boards: Board[]): Promise<string> {
  const { markdownToHtml, withContents } = await import("../../support/markdown")
  const markdown = markdownOf(path)
  const root = "../".repeat(sitePathOf(path).split("/").length - 1)
  const addressOf = (link: string): string | undefined => {
    const target = targetOf(path, link)
    return target && root + sitePathOf(target)
  }
  const body =
    markdown === undefined
      ? `<h1>${escapeHtml(path)}</h1><pre><code>${escapeHtml(readText(projectPath(path)))}</code></pre>`
      : markdownToHtml(withContents(withBoardsMarked(markdown, boards)), {
          addressOf,
          isDownload: (link) => /\.(dxf|csv)$/.test(link),
        })
  const title = /^# (.*)/m.exec(markdown ?? "")?.[1] ?? path
  return Mustache.render(
    readText(projectPath(FOLDER, "doc-page.html")),
    { title, root, body },
    {},
    { escape: escapeHtml },
  )
}

export function docsSite(boards: Board[]): Site {
  const site: Site = new Map([["docs/docs.css", async () => readText(projectPath(FOLDER, "docs.css"))]])
  // A Set's loop also visits the paths that are added during it.
  const paths = new Set(projectFiles("docs", ".md").map((name) => `docs/${name}`))
  for (const path of paths) {
    site.set(sitePathOf(path), async () =>
      PICTURES_AND_DOWNLOADS.test(path) ? readBytes(projectPath(path)) : pageOf(path, boards),
    )
    for (const [, link] of markdownOf(path)?.matchAll(LINK) ?? []) {
      const target = targetOf(path, link)
      if (target) paths.add(target)
    }
  }
  return site
}
