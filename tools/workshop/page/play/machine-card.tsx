import { VNode } from "preact"
import { ScreenKind } from "../../../../src/screens/screen"
import { labelOfBoard } from "../../../content/meanings"
import { boardToRun, chosenBoard } from "../machine/board-choice"
import { pickBoard, pickedBoard, powerNotice, togglePower } from "../machine/power"
import { command } from "../machine/remote"
import { boards, firmware, useLive } from "../machine/state"
import { NoticeLine } from "../ui/notice"
import { Card } from "../ui/parts"

export function MachineCard(): VNode {
  const { board } = firmware.value!
  const isOn = useLive(({ own }) => own !== undefined)
  const isIdle = useLive(({ shown }) => shown?.kind === ScreenKind.Attract)
  const isInGame = useLive(({ shown }) => shown?.kind === ScreenKind.Game)
  const isOwnFile = !boards.value.includes(chosenBoard.value)
  const isWaiting = useLive(({ unfinished }) => Boolean(unfinished)) && board.name !== boardToRun.value
  return (
    <Card title="Machine">
      <div class="row">
        <select
          id="board"
          aria-label="Board"
          value={pickedBoard.value?.name ?? chosenBoard.value}
          onChange={(event) => pickBoard(event.currentTarget.value)}
        >
          {boards.value.map((name) => (
            <option value={name}>{labelOfBoard(name)}</option>
          ))}
          {isOwnFile && <option disabled>{chosenBoard.value}</option>}
        </select>
        <button id="power" aria-pressed={isOn} onClick={togglePower}>
          <i class="lamp" /> Power is {isOn ? "on" : "off"}
        </button>
        <button
          id="service"
          title="On the machine, hold COIN and START"
          disabled={!isIdle}
          onClick={() => command({ kind: "service" })}
        >
          Service menu
        </button>
      </div>
      <p class="hint">
        {isWaiting
          ? "The machine changes to this board when the game ends."
          : isOwnFile
            ? `Build uses your own board file. The machine here runs as a ${labelOfBoard(boardToRun.value)}.`
            : `${board.description}. Build uses this board too.`}
      </p>
      {isInGame && <p class="hint">The service menu waits until the game is over.</p>}
      <NoticeLine id="power-notice" of={powerNotice} />
    </Card>
  )
}
