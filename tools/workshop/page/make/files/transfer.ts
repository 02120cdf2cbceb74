/** The whole folder in and out. Work that is replaced is set aside first, so nothing here can lose any. */
import { signal } from "@preact/signals"
import { BUILT_IN_TITLE, plainTitle } from "../../../../content/art/logo"
import { Folder, SETTINGS_FILE, textIn } from "../../../../content/folder/files"
import { describeLeftOut } from "../../../../content/folder/listing"
import { folderOfZip, zipOfFolder } from "../../../../content/folder/zip"
import { changeFolderTo, folder, startingFolder } from "../../folder/work"
import {
  changesBetween,
  EARLIER_KEY,
  EarlierWork,
  readEarlierWork,
  writeEarlierWork,
} from "../../folder/work-store"
import { bytesOfFile, download } from "../../ui/files"
import { fieldOf } from "../../../../support/json-fields"

export const earlierWork = signal(readEarlierWork())
addEventListener("storage", ({ key }) => key === EARLIER_KEY && (earlierWork.value = readEarlierWork()))

let lastDownloaded: Folder | undefined

export function titleOf(files: Folder): string {
  const title = fieldOf(textIn(files, SETTINGS_FILE), ["title"])
  return plainTitle(typeof title === "string" && title.trim() ? title : BUILT_IN_TITLE).slice(0, 40)
}

export function downloadZip(files: Folder): void {
  const name =
    titleOf(files)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "dotcade"
  download(`${name}.zip`, zipOfFolder(files))
  lastDownloaded = files
}

function setEarlierWork(all: EarlierWork[]): boolean {
  const isKept = writeEarlierWork(all)
  earlierWork.value = readEarlierWork()
  return isKept
}

export function forgetEarlierWork({ time }: EarlierWork): void {
  setEarlierWork(readEarlierWork().filter((each) => each.time !== time))
}

/** Keeps work that `next` is about to replace. Returns whether there was any. */
export function setAside(work: Folder, next: Folder): boolean {
  const isSame = (other?: Folder): boolean => other !== undefined && !changesBetween(other, work).size
  if (isSame(startingFolder()) || isSame(next)) return false
  const earlier = readEarlierWork()
  const isKept =
    earlier.some((each) => isSame(each.files)) ||
    setEarlierWork([{ time: Date.now(), files: work }, ...earlier])
  if (!isKept && !isSame(lastDownloaded))
    throw new Error(
      "Nothing was changed, because this browser has no room to set your work aside. Download it as a zip, and then try again.",
    )
  return isKept
}

/** Returns a sentence on where the replaced work has gone, if there was any. */
export function replaceFolder(files: Folder): string {
  const isSetAside = setAside(folder.value, files)
  changeFolderTo(files)
  return isSetAside ? " What you had is kept under Earlier work." : ""
}

export async function openZip(file: File): Promise<string> {
  const { files, leftOut } = await folderOfZip(await bytesOfFile(file), file.name)
  return `Opened ${file.name}.${replaceFolder(files)}${leftOut.length ? ` ${describeLeftOut(leftOut)}.` : ""}`
}
