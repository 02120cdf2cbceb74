import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { chipOf } from "../../../content/boards/pins"
import type { Board } from "../../../content/boards/read"
import { fileCalled } from "../../../content/folder/files"
import { labelOfBoard } from "../../../content/meanings"
import { folder, isReadOnly } from "../folder/work"
import { chooseBoard, chooseBoardFile, chosenBoardFile } from "../machine/board-choice"
import { Card, DocLink } from "../ui/parts"
import { remembered } from "../ui/remembered"
import { BoardFileButton } from "./board-file"
import { changeCabinetWithBoard, choice, isSameBoard } from "./choices"
import { jumpToGuide } from "./guide-jumps"
import type { OwnHardware } from "./own-hardware"
import { RoutePicker } from "./route-picker"
import { routeOf } from "./routes"
import { BUILD_FILES } from "../../../site-format/build-layout"

const showsBoards = remembered("shows-boards", false)

interface BoardCardProps {
  siteBoards: Board[]
  ownBoards: OwnHardware["boards"]
  /** There is none while the chosen file is missing or has a fault. */
  chosen?: Board
  /** A newcomer has not chosen at all. */
  isUndecided?: boolean
}

/** One of the site's boards, which has a picture, or a file in the folder. A published folder's own board is both. */
interface Entry {
  name: string
  board?: Board
  picture?: string
  path?: string
}

function entriesOf({ siteBoards, ownBoards }: BoardCardProps): Entry[] {
  // On disk, dotcade.json cannot be made to name another file.
  const files = ownBoards.filter(
    ({ path }) => !isReadOnly.value || path === fileCalled(folder.value, choice("board")),
  )
  const onSite = siteBoards.map((board, index) => ({
    name: board.name,
    board,
    picture: BUILD_FILES.picture(index),
    path: files.find((file) => file.board && isSameBoard(file.board, board))?.path,
  }))
  // The RP2040 boards come first, since they are the better tested.
  onSite.sort((a, b) => Number(b.board.chip === "rp2040") - Number(a.board.chip === "rp2040"))
  const others = files.filter((file) => !onSite.some(({ path }) => path === file.path))
  return [...onSite, ...others.map((file) => ({ ...file, name: file.board?.name ?? file.path }))]
}

export function BoardCard(props: BoardCardProps): VNode {
  const { chosen, isUndecided } = props
  // A choice that no route shows must not be out of sight.
  useEffect(() => void (!isUndecided && !(chosen && routeOf(chosen)) && (showsBoards.value = true)), [])
  const isChosen = ({ board, path }: Entry): boolean =>
    chosenBoardFile.value ? path === chosenBoardFile.value : chosen !== undefined && board === chosen

  function pick({ name, board, path }: Entry): void {
    if (path) chooseBoardFile(path)
    else chooseBoard(name)
    if (board && chosen) changeCabinetWithBoard(chosen, board)
  }

  return (
    <Card title="1. Choose what to build">
      <RoutePicker siteBoards={props.siteBoards} chosen={chosen} />
      {chosen && (
        <div class="row">
          <button
            id="show-shopping"
            class="primary"
            onClick={(event) => jumpToGuide(event.currentTarget, "before-you-start")}
          >
            See what to buy
          </button>
          <p id="chosen-board" class="hint">
            {chosen.description && `${chosen.description}. `}
            {chipOf(chosen).family === "esp32" && "The game has been tested less on an ESP32 than on a Pico."}
          </p>
        </div>
      )}
      <p id="machine-follows" class="hint">
        The machine on this page changes to the board that you choose. Each board keeps its own high scores,
        so yours come back when you choose their board again.
      </p>
      <details
        id="other-boards"
        open={showsBoards.value}
        onToggle={({ currentTarget }) => (showsBoards.value = currentTarget.open)}
      >
        <summary>Other boards, and your own board file</summary>
        <div class="stack">
          <div class="boards" role="radiogroup" aria-label="Board">
            {entriesOf(props).map((entry) => (
              <label key={entry.picture ?? entry.path} title={entry.board?.description}>
                <input
                  type="radio"
                  name="build-board"
                  value={entry.name}
                  checked={isChosen(entry)}
                  onChange={() => pick(entry)}
                />
                {entry.picture ? (
                  <img src={entry.picture} alt="" />
                ) : (
                  <span class="own-board">{entry.board ? "Your own file" : "Your file, with a fault"}</span>
                )}
                {labelOfBoard(entry.name)}
              </label>
            ))}
          </div>
          {chosen && <BoardFileButton board={chosen} />}
          <DocLink page="boards">About the boards</DocLink>
        </div>
      </details>
    </Card>
  )
}
