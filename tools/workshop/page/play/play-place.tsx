import { VNode } from "preact"
import { botPlays, firmware, soundIsOn } from "../machine/state"
import { Place } from "../places"
import { LogCard } from "../review/log"
import { Icon } from "../ui/icon"
import { Card, Checkbox, DocLink, Legend } from "../ui/parts"
import { MachineCard } from "./machine-card"
import { ScoresCard } from "./scores-card"
import { VersusCard } from "./versus-card"

const NEXT_STEPS: [Place, title: string, text: string][] = [
  [
    "review",
    "Review a game",
    "See what each ghost was thinking, and retry from just before you were caught.",
  ],
  ["make", "Make it yours", "Draw mazes and characters, write tunes, and program the ghosts."],
  [
    "build",
    "Build a real one",
    "Choose a desk arcade, a handheld or a cabinet. The easiest needs scissors, and no soldering.",
  ],
  ["course", "Take the course", "Learn search and game AI by programming the ghosts, or grade a class."],
]

export function PlayPlace(): VNode {
  const hasBot = firmware.value!.bot !== undefined
  return (
    <>
      <div class="welcome">
        <h2>The 1980 maze chase, accurate to the frame</h2>
        <p>This is the firmware of a mini arcade, running in your browser. Press START to play.</p>
        <div class="steps">
          {NEXT_STEPS.map(([place, title, text]) => (
            <a href={`#${place}`}>
              <b>
                <Icon name={place} /> {title}
              </b>
              {text}
            </a>
          ))}
        </div>
      </div>
      <LogCard />
      <div class="columns">
        <Card title="Controls">
          <Legend
            terms={{
              Stick: <>{keys("←", "↑", "↓", "→")} or WASD, or a gamepad</>,
              START: <>{keys("Enter", "Space", "1")} plays and pauses</>,
              COIN: <>{keys("C", "5")} adds a credit, or goes back</>,
              Versus: (
                <>
                  Player one has the arrows or the first gamepad. Player two has {keys("W", "A", "S", "D")} or
                  the second
                </>
              ),
              Menu: "Move the stick on the title screen",
              Page: (
                <>
                  {keys("Tab")} reaches every control, and {keys("Esc")} returns to the game
                </>
              ),
            }}
          />
          <div class="row">
            <Checkbox id="sound" state={soundIsOn}>
              Sound
            </Checkbox>
            <DocLink page="manual">How to play</DocLink>
            <DocLink page="workshop">About this page</DocLink>
          </div>
          {hasBot && (
            <Checkbox id="bot-plays" state={botPlays}>
              Your bot plays the next game
            </Checkbox>
          )}
        </Card>
        <div class="stack">
          <VersusCard />
          <MachineCard />
          <ScoresCard />
        </div>
      </div>
    </>
  )
}

function keys(...names: string[]): VNode[] {
  return names.map((name) => <kbd>{name}</kbd>)
}
