/** The Build place: choose a machine, and get its file, its cabinet and its guide, all made in the browser. */
import { VNode } from "preact"
import { useEffect, useMemo } from "preact/hooks"
import type { Board } from "../../../content/boards/read"
import type { Fault } from "../../../support/errors"
import {
  chosenBoard,
  chosenBoardFile,
  hasPickedBoard,
  isBoardDecided,
  isBuiltIn,
} from "../machine/board-choice"
import { FaultyFiles } from "../make/faulty-files"
import { Card } from "../ui/parts"
import { fetchJson } from "../ui/site-files"
import { Background } from "../ui/workers"
import { BoardCard } from "./board-card"
import "./build.css"
import { CabinetCard } from "./cabinet-card"
import { choice, files, hasCabinetChoices, leftOutBrains, method, withBrains } from "./choices"
import { FirmwareCard } from "./firmware-card"
import { GuideCard } from "./guide-card"
import type { Order } from "./image-job"
import type { Plans } from "../../worker/plans"
import type { FolderSummary, PlansApi } from "../../worker/plans.worker"
import { BUILD_FILES } from "../../../site-format/build-layout"
import { useLatest } from "./use-latest"

const TYPING_PAUSE_MILLISECONDS = 250

const worker = new Background<PlansApi>("plans")

function revokeUrls({ urls }: Plans): void {
  for (const url of Object.values(urls)) URL.revokeObjectURL(url)
}

interface StepsProps {
  chosen: Board
  siteBoards: Board[]
  cabinetPaths: string[]
  summary: FolderSummary
  faults: Fault[]
}

/** The steps that follow the choice of a board. */
function Steps({ chosen, siteBoards, cabinetPaths, summary, faults }: StepsProps): VNode {
  // Each reading of the folder gives a new object, which must not count as a change of board.
  const board = useMemo(() => chosen, [JSON.stringify(chosen)])
  const [folder, cabinetMethod] = [files.value, method.value]
  const cabinet = useLatest(() => worker.call((api) => api.usualCabinet(folder, board)), [folder, board])
  const plans = useLatest(
    () => worker.call((api) => api.plan(folder, board, cabinetMethod)),
    [folder, board, cabinetMethod],
    {
      delay: TYPING_PAUSE_MILLISECONDS,
      discard: revokeUrls,
    },
  )
  const { brainPaths } = summary
  const leftOut = brainPaths.filter((path) => !withBrains.value || leftOutBrains.value.includes(path))
  const order: Order = {
    request: { files: folder, board, leftOut },
    siteBoards,
    hasBrains: leftOut.length < brainPaths.length,
  }
  return (
    <>
      {faults.length ? (
        <Card title="2. Get the game">
          <FaultyFiles faults={faults} effect="the game cannot be built yet" />
        </Card>
      ) : (
        <FirmwareCard order={order} summary={summary} />
      )}
      <CabinetCard board={board} ownPaths={cabinetPaths} usual={cabinet.value} plans={plans} order={order} />
      <GuideCard order={order} plans={plans} />
    </>
  )
}

export function BuildPlace(): VNode {
  const folder = files.value
  const boards = useLatest(() => fetchJson<Board[]>(BUILD_FILES.boards), [])
  const reading = useLatest(() => worker.call((api) => api.summarise(folder)), [folder])
  // Going back to the usual cabinet leaves no choice in the folder, which must not take the steps away.
  useEffect(() => void (hasCabinetChoices() && (hasPickedBoard.value = true)), [folder])
  if (!boards.value || !reading.value) {
    const error = boards.error ?? reading.error
    return (
      <Card title="Build">
        <p class={error ? "notice failed" : "hint"} role="status">
          {error ?? "Reading your arcade…"}
        </p>
      </Card>
    )
  }

  const { faults, own, summary } = reading.value
  if (summary && !isBoardDecided.value && !hasCabinetChoices())
    return (
      <div class="stack build">
        <BoardCard siteBoards={boards.value} ownBoards={own.boards} isUndecided />
        <p id="undecided" class="hint">
          Pick one, and its game, its cabinet and its guide appear here. You can change your mind at any time.
        </p>
      </div>
    )

  const named = choice("board")
  const mayBeMissing = !summary && named !== "" && !isBuiltIn(named)
  const chosen = chosenBoardFile.value
    ? own.boards.find(({ path }) => path === chosenBoardFile.value)?.board
    : boards.value.find(({ name }) => name === chosenBoard.value && !mayBeMissing)
  // The boards are offered whatever the faults, since picking another one may be the way out.
  return (
    <div class="stack build">
      <BoardCard siteBoards={boards.value} ownBoards={own.boards} chosen={chosen} />
      {chosen && summary ? (
        <Steps
          chosen={chosen}
          siteBoards={boards.value}
          cabinetPaths={own.cabinetPaths}
          summary={summary}
          faults={faults}
        />
      ) : (
        <Card title="2. Get the game">
          <FaultyFiles faults={faults} effect="nothing can be built yet" />
        </Card>
      )}
    </div>
  )
}
