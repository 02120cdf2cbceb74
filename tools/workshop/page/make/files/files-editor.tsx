/** The folder as a whole, and any of its files as plain text. */
import { VNode } from "preact"
import { subfolderOf } from "../../../../content/folder/files"
import { describeFault, Fault } from "../../../../support/errors"
import { deletionOf } from "../../build/deletion"
import { WayBackToBuild } from "../../build/way-back"
import { faults } from "../../folder/checking"
import { FileLink, pickedFile } from "../../folder/open-file"
import { usePreview } from "../../folder/preview"
import { editFiles, folder, isReadOnly, startingFolder } from "../../folder/work"
import { EarlierWork } from "../../folder/work-store"
import { Icon } from "../../ui/icon"
import { Notice, NoticeLine } from "../../ui/notice"
import { Card, DocLink, FileButton } from "../../ui/parts"
import { TextEditor } from "../code/text-editor"
import { FaultList } from "../faults"
import { deleteFile } from "../own-files"
import { filesIn } from "../settings"
import { downloadZip, earlierWork, forgetEarlierWork, openZip, replaceFolder, titleOf } from "./transfer"

const CONTENTS: Record<string, string> = {
  "dotcade.json": "title, names and settings",
  "dotcade.schema.json": "help for a code editor",
  "tempers.json": "your tempers",
  "palette.txt": "colours",
  "sprites.txt": "pictures",
  "sprites.png": "pictures",
  "tunes.txt": "tunes",
}

const picked = pickedFile.asText
const notice = new Notice()

function report(act: () => string | Promise<string>): Promise<void> {
  return notice.attempt(async () => notice.say(await act()))
}

function EarlierRow(work: EarlierWork): VNode {
  const title = titleOf(work.files)
  return (
    <li>
      <span>
        <b>{title}</b>{" "}
        <span class="hint">
          {new Date(work.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
        </span>
      </span>
      <button
        class="small"
        onClick={() => report(() => `Brought back ${title}.${replaceFolder(work.files)}`)}
      >
        Bring back
      </button>
      <button class="small" onClick={() => downloadZip(work.files)}>
        Zip
      </button>
      <button
        class="small"
        onClick={() => confirm(`Delete this copy of ${title} for good?`) && forgetEarlierWork(work)}
      >
        Delete
      </button>
    </li>
  )
}

function linkedFault(fault: Fault): VNode {
  return (
    <>
      <FileLink path={fault.file} field={fault.field}>
        {fault.file}
      </FileLink>
      {`: ${describeFault({ ...fault, file: "" })}`}
    </>
  )
}

function deleteAnyFile(path: string): void {
  const subfolder = subfolderOf(path)
  const file = subfolder && filesIn(subfolder).find((each) => each.path === path)
  if (file) deleteFile(subfolder, file)
  else if (confirm(`Delete ${path}? Undo brings it back until you leave the page.`))
    editFiles(deletionOf(path))
}

function TextCard(): VNode {
  const paths = [...folder.value.keys()].sort()
  const path = [picked.value, faults.value[0]?.file].find((each) => paths.includes(each)) ?? ""
  const isText = typeof folder.value.get(path) === "string"
  return (
    <Card title="Each file as text">
      {/* A file that opened because of its fault must stay open once that is mended. */}
      <div class="stack" onFocusIn={() => (picked.value = path)}>
        <div class="row">
          <select
            id="open-file"
            aria-label="File"
            value={path}
            onChange={(event) => (picked.value = event.currentTarget.value)}
          >
            {!path && <option value="">Choose a file…</option>}
            {paths.map((each) => (
              <option value={each}>
                {Object.hasOwn(CONTENTS, each) ? `${each} (${CONTENTS[each]})` : each}
              </option>
            ))}
          </select>
          {path && (
            <button disabled={isReadOnly.value} onClick={() => deleteAnyFile(path)}>
              Delete
            </button>
          )}
          <DocLink page="folder">The formats</DocLink>
        </div>
        {path && <WayBackToBuild path={path} />}
        {isText ? (
          <TextEditor path={path} />
        ) : (
          <p class="hint">
            {path
              ? "This file cannot be shown as text."
              : "The other editors write these files for you, so you never need to open one."}
          </p>
        )}
      </div>
      <FaultList isOwn={() => true} describe={linkedFault} />
    </Card>
  )
}

export function FilesEditor(): VNode {
  usePreview({})
  return (
    <>
      <Card title="Your arcade as a zip">
        <div class="row">
          <button id="download-zip" class="primary" onClick={() => downloadZip(folder.value)}>
            <Icon name="download" /> Download
          </button>
          {!isReadOnly.value && (
            <>
              <FileButton id="zip" accept=".zip" onFile={(file) => report(() => openZip(file))}>
                <Icon name="upload" /> Open a zip
              </FileButton>
              <button
                id="start-again"
                onClick={() => report(() => `Started again.${replaceFolder(startingFolder())}`)}
              >
                Start again
              </button>
            </>
          )}
        </div>
        <NoticeLine id="files-notice" of={notice} />
        <p class="hint">
          A browser may clear what it keeps, so download anything that you would miss. The zip holds your
          work, and opens here again. The game for a board is under <a href="#build">Build</a>.
        </p>
      </Card>
      {!isReadOnly.value && earlierWork.value.length > 0 && (
        <Card title="Earlier work">
          <ul id="earlier" class="list">
            {earlierWork.value.map((work) => (
              <EarlierRow key={work.time} {...work} />
            ))}
          </ul>
        </Card>
      )}
      <TextCard />
    </>
  )
}
