/** The Build place: pick a board, and get its file, its cabinet and its guide, all made in the browser. */
import { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { Board, builtInBoardNames } from "../../../content/boards/read"
import { manifest } from "../../../content/manifest"
import { isReadOnly } from "../folder/work"
import { Card } from "../ui/parts"
import { fetchJson } from "../ui/site-files"
import { Background } from "../ui/workers"
import { BoardCard } from "./board-card"
import "./build.css"
import { CabinetCard } from "./cabinet-card"
import { choice, drafts, files, isSameBoard, method, unsavedBoard } from "./choices"
import { FirmwareCard } from "./firmware-card"
import { GuideCard } from "./guide-card"
import type { Plans } from "./plans"
import type { FolderSummary, PlansApi } from "./plans.worker"
import { BUILD_FILES } from "./site-layout"
import { useLatest } from "./use-latest"

const TYPING_PAUSE_MILLISECONDS = 250

const worker = new Background<PlansApi>("plans")

function revokeUrls({ urls, zipUrl }: Plans): void {
  for (const url of [zipUrl, ...Object.values(urls)]) URL.revokeObjectURL(url)
}

function Steps({ siteBoards, summary }: { siteBoards: Board[]; summary: FolderSummary }): VNode {
  const name = choice("board") || manifest.defaultBoard
  const ownBoard = builtInBoardNames().includes(name) ? undefined : summary.board
  const isExtra = ownBoard && !siteBoards.some((each) => isSameBoard(each, ownBoard))
  const offered = isExtra ? [...siteBoards, ownBoard] : siteBoards
  const named = ownBoard ?? siteBoards.find((each) => each.name === name)
  // `dotcade play` lists first the board that it was given, and a site may not have the board that a folder names.
  const picked = unsavedBoard.value ?? (isReadOnly.value ? undefined : named) ?? siteBoards[0]
  const board = useMemo(() => picked, [JSON.stringify(picked)])

  const [folder, way] = [files.value, method.value]
  const cabinet = useLatest(() => worker.call((api) => api.usualCabinet(folder, board)), [folder, board])
  const plans = useLatest(() => worker.call((api) => api.plan(folder, board, way)), [folder, board, way], {
    delay: TYPING_PAUSE_MILLISECONDS,
    discard: revokeUrls,
  })
  return (
    <div class="stack build">
      <BoardCard boards={offered} siteCount={siteBoards.length} chosen={board} />
      <FirmwareCard board={board} siteBoards={siteBoards} summary={summary} />
      <CabinetCard board={board} usual={cabinet.value} plans={plans} />
      <GuideCard
        board={board}
        plans={{ ...plans, isCurrent: plans.isCurrent && !Object.values(drafts.value).some(Boolean) }}
      />
    </div>
  )
}

export function BuildPlace(): VNode {
  const folder = files.value
  const boards = useLatest(() => fetchJson<Board[]>(BUILD_FILES.boards), [])
  const summary = useLatest(() => worker.call((api) => api.summarise(folder)), [folder])
  if (boards.value && summary.value) return <Steps siteBoards={boards.value} summary={summary.value} />
  const error = boards.error ?? summary.error
  return (
    <Card title="Build">
      <p class={error ? "notice failed" : "hint"} role="status">
        {error ?? "Reading your arcade…"}
      </p>
      {error && !boards.error && (
        <p>
          Nothing can be built until that is mended. <a href="#make">Go to Make</a>
        </p>
      )}
    </Card>
  )
}
