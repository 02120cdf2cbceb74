/** The release's web pages. They need no script, and link only to their own folder, so they work from anywhere. */
import escapeHtml from "escape-html"
import { marked } from "marked"
import { Board, builtInBoards } from "../../content/boards/read"
import { chipOf } from "../../content/boards/pins"
import { BUILT_IN_ARTWORK } from "../../content/artwork"
import { manifest } from "../../content/manifest"
import { hex } from "../../firmware/flash/programs"
import { loadDimensions } from "../../hardware/cabinet/dimensions"
import { Kit, makeKit } from "../../hardware/kit"
import { screenArt } from "../../hardware/pictures/art"
import { handheldPicture } from "../../hardware/pictures/handhelds"
import { isWiredByHand } from "../../hardware/pictures/wiring"
import { projectPath, readText } from "../../support/files"
import { drawing } from "../../support/svg"

const WEB_FLASHER = "https://espressif.github.io/esptool-js/"

export interface Download {
  file: string
  address: number
}

export interface Downloads {
  fresh: Download
  update: Download
}

interface Plans extends Kit {
  folder: string
}

function asset(name: string): string {
  return readText(projectPath("tools/simulator/front-door", name))
}

/** `root` leads from the page to the top of the release. */
function page(title: string, root: string, body: string): string {
  const blanks: Record<string, string> = { title: escapeHtml(title), root, body }
  return asset("frame.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => blanks[name])
}

function pictureOf(board: Board, { folder }: Plans): string {
  return isWiredByHand(board) ? `${folder}/cabinet/assembled.svg` : `pictures/${board.name}.svg`
}

function flashingSteps(board: Board, { fresh, update }: Downloads): string {
  const download = `<a class="button" download href="${fresh.file}">Download ${fresh.file}</a>`
  const key =
    board.form === "ready-made"
      ? "X while you switch it on, plugged in to"
      : "BOOTSEL while you plug it in to"
  const steps =
    chipOf(board).family === "rp2040"
      ? [
          download,
          `Hold ${key} your computer. A drive called RPI-RP2 appears.`,
          "Drop the file on that drive. The board restarts into the game.",
        ]
      : [
          download,
          `Plug the board in${board.chip === "esp32s3" ? " by its UART socket" : ""}. Open <a href="${WEB_FLASHER}">Espressif's flasher</a> in Chrome or Edge, and press Connect. If it waits, hold BOOT.`,
          `Set the flash address to <b>${hex(fresh.address)}</b>, choose the file and press Program. Then press the board's reset button.`,
        ]
  const at = chipOf(board).family === "esp32" ? `, at <b>${hex(update.address)}</b>` : ""
  return `<p>This erases any scores on the board. If it already runs Dotcade, keep them: follow the same steps with
<a download href="${update.file}">${update.file}</a>${at}.</p>
<ol class="steps">${steps.map((step) => `<li>${step}</li>`).join("")}</ol>`
}

function cutSheets({ folder, cut }: Plans): string {
  const { sheets } = cut!
  const cards = sheets.map((_, index) => {
    const file = `${folder}/cabinet/sheet-${index + 1}`
    return `<li><img src="${folder}/cabinet/layout-${index + 1}.svg" alt="Sheet ${index + 1}" /><p>Sheet ${index + 1}: <a download href="${file}.svg">SVG</a>, <a download href="${file}.dxf">DXF</a></p></li>`
  })
  return `<h2>Cut sheets</h2><p>For 3 mm ply on a bed of ${sheets[0].size.join(" x ")} mm. Read <a href="${folder}/guide.html#cut">the guide</a> first.</p>
<ul class="cards sheets">${cards.join("")}</ul>`
}

function boardPage(board: Board, downloads: Downloads, plans: Plans): string {
  const { name } = board
  const rows = plans.lists
    .get(name)!
    .map(
      ({ quantity, part, note }) =>
        `<tr><td>${quantity}</td><td>${escapeHtml(part)}</td><td>${escapeHtml(note)}</td></tr>`,
    )
  const body = `<section class="lead"><img src="${pictureOf(board, plans)}" alt="A drawing of it" /><div>
<h1>${name}</h1><p>${escapeHtml(board.description)}.</p>
<p><a href="simulator/index.html?board=${name}">Try it in the browser</a> · <a href="${plans.folder}/guide.html">Building and fault-finding guide</a></p>
<h2>Flash it</h2>${flashingSteps(board, downloads)}</div></section>
<h2>Wiring</h2><img src="${plans.folder}/boards/${name}-wiring.svg" alt="The wiring diagram" />
<h2>Parts</h2><table>${rows.join("")}</table><p><a download href="${plans.folder}/boards/${name}-parts.csv">This list as CSV</a></p>
${isWiredByHand(board) ? cutSheets(plans) : ""}`
  return page(`Dotcade for ${name}`, "", body)
}

function guidePage({ folder, files }: Plans): string {
  const body = marked
    .parse(files["guide.md"] as string, { async: false })
    .replace(/<h2>(\w+)/g, (heading, word: string) => heading.replace(">", ` id="${word.toLowerCase()}">`))
  return page("Building a Dotcade", folder.replace(/\w+\/?/g, "../"), body)
}

/** By path. `downloads` is by board's name. */
export function frontDoor(downloads: Map<string, Downloads>): Record<string, string> {
  const kits = Object.entries({ bartop: "hardware", mini: "hardware/mini" }).map(([style, folder]) => ({
    ...makeKit(loadDimensions(style as "mini")),
    folder,
  }))
  const plansOf = ({ name }: Board): Plans => kits.find(({ lists }) => lists.has(name))!
  const rank = (board: Board): number =>
    Number(board.name !== manifest.defaultBoard) + Number(chipOf(board).family === "esp32")
  const boards = builtInBoards().sort((a, b) => rank(a) - rank(b))
  const cards = boards.map(
    (board) =>
      `<li><a href="${board.name}.html"><img src="${pictureOf(board, plansOf(board))}" alt="" /><b>${board.name}</b> ${escapeHtml(board.description)}</a></li>`,
  )
  return Object.fromEntries([
    ["index.html", page("Dotcade", "", asset("home.html").replace("{{boards}}", cards.join("\n")))],
    ["style.css", asset("style.css")],
    ["pictures/game.svg", drawing(240, 320, "#000", screenArt(240, 320, BUILT_IN_ARTWORK))],
    ...boards.map((board) => [
      `${board.name}.html`,
      boardPage(board, downloads.get(board.name)!, plansOf(board)),
    ]),
    ...boards
      .filter((board) => !isWiredByHand(board))
      .map((board) => [`pictures/${board.name}.svg`, handheldPicture(board, BUILT_IN_ARTWORK)]),
    ...kits.flatMap((plans) =>
      Object.entries({ ...plans.files, "guide.html": guidePage(plans) }).map(([path, content]) => [
        `${plans.folder}/${path}`,
        content,
      ]),
    ),
  ]) as Record<string, string>
}
