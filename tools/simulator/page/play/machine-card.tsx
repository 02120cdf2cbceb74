import { VNode } from "preact"
import { ScreenKind } from "../../../../src/screens/screen"
import { pickBoard, pickedBoard, powerNotice, togglePower } from "../machine/power"
import { boards, station, useLive } from "../machine/state"
import { NoticeLine } from "../ui/notice"
import { Card } from "../ui/parts"

export function MachineCard(): VNode {
  const board = useLive(() => station.cartridge.board)
  const isOn = useLive(() => station.own !== undefined)
  const isIdle = useLive(() => station.shown?.kind === ScreenKind.Attract)
  return (
    <Card title="Machine">
      <div class="row">
        <select
          id="board"
          aria-label="Board"
          value={pickedBoard.value?.name ?? board?.name}
          onChange={(event) => pickBoard(event.currentTarget.value)}
        >
          {boards.value.map((name) => (
            <option>{name}</option>
          ))}
        </select>
        <button id="power" aria-pressed={isOn} onClick={togglePower}>
          Power
        </button>
        <button
          id="service"
          title="On the machine, hold COIN and START"
          disabled={!isIdle}
          onClick={() => station.own!.ask({ kind: "service" })}
        >
          Service menu
        </button>
      </div>
      <p class="hint">{board?.description}.</p>
      <NoticeLine id="power-notice" of={powerNotice} />
    </Card>
  )
}
