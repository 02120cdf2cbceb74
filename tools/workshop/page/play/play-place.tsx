import { VNode } from "preact"
import { Place } from "../places"
import { LogCard } from "../review/log"
import { Icon } from "../ui/icon"
import { ControlsCard } from "./controls-card"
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
        <div class="stack">
          <ControlsCard />
          <VersusCard />
        </div>
        <div class="stack">
          <ScoresCard />
          <MachineCard />
        </div>
      </div>
    </>
  )
}
