import { VNode } from "preact"
import { ScreenKind } from "../../../../src/screens/screen"
import { command } from "../machine/remote"
import { HAS_ONLY_TOUCH, useLive } from "../machine/state"
import { Card } from "../ui/parts"

export function VersusCard(): VNode {
  const isIdle = useLive(({ shown, unfinished }) => shown && shown.kind !== ScreenKind.Game && !unfinished)
  const unfinished = useLive(({ unfinished }) => unfinished)
  const start = (people: number) => () => command({ kind: "versus", people })
  return (
    <Card title="Versus">
      <p>
        A friend steers the ghost with the crown. Then you swap, and the higher score wins. Hold the stick as
        the ghost reaches a junction, or let go and its brain decides. It cannot turn back.
      </p>
      {HAS_ONLY_TOUCH && (
        <p id="versus-needs" class="notice">
          To play a friend, you need a keyboard or two gamepads. The stick on the screen is enough against the
          bot.
        </p>
      )}
      <div class="row">
        <button id="versus" disabled={!isIdle} onClick={start(2)}>
          Play a friend
        </button>
        <button id="versus-bot" disabled={!isIdle} onClick={start(1)}>
          Be the ghost against a bot
        </button>
        <button id="play-alone" disabled={!isIdle} onClick={() => command({ kind: "playAlone" })}>
          Play alone
        </button>
      </div>
      {unfinished && <p class="hint">These wait until you have finished with {unfinished}.</p>}
    </Card>
  )
}
