import { VNode } from "preact"
import { botPlays, firmware, soundIsOn } from "../machine/state"
import { Card, Checkbox, DocLink, Legend } from "../ui/parts"

const HAS_TOUCH = matchMedia("(any-pointer: coarse)").matches

function keys(...names: string[]): VNode[] {
  return names.map((name) => <kbd>{name}</kbd>)
}

const MENU = "Move the stick on the title screen"
const BY_TOUCH = {
  Stick: "Touch the red stick, and slide your thumb the way that you want to go",
  START: "Tap the yellow button to play or to pause",
  COIN: "Tap the blue button to add a credit, or to go back",
  Menu: MENU,
}

function byKeys(): Record<string, VNode | string> {
  return {
    Stick: <>{keys("←", "↑", "↓", "→")} or WASD, or a gamepad</>,
    START: <>{keys("Enter", "Space", "1")} plays and pauses</>,
    COIN: <>{keys("C", "5")} adds a credit, or goes back</>,
    Versus: (
      <>
        Player one has the arrows or the first gamepad. Player two has {keys("W", "A", "S", "D")} or the
        second
      </>
    ),
    Menu: MENU,
    Page: (
      <>
        {keys("Tab")} reaches every control, and {keys("Esc")} returns to the game
      </>
    ),
  }
}

export function ControlsCard(): VNode {
  return (
    <Card title="Controls">
      <Legend terms={HAS_TOUCH ? BY_TOUCH : byKeys()} />
      {HAS_TOUCH && (
        <details>
          <summary>With a keyboard or a gamepad</summary>
          <Legend terms={byKeys()} />
        </details>
      )}
      <div class="row">
        <Checkbox id="sound" state={soundIsOn}>
          Sound
        </Checkbox>
        <DocLink page="manual">How to play</DocLink>
        <DocLink page="workshop">About this page</DocLink>
      </div>
      {firmware.value!.bot && (
        <Checkbox id="bot-plays" state={botPlays}>
          Your bot plays the next game
        </Checkbox>
      )}
    </Card>
  )
}
