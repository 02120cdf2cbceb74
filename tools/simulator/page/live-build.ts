/** While `dotcade play` watches the user's files, the page takes up each new build, or shows why there is none. */
import { Phase } from "../../../src/engine/game"
import { ScreenId, SECONDS } from "../../../src/screens/screen"
import { ARCADE_GAME, GameChoices, NAMED_CHOICES } from "../../content/choices"
import { Machine } from "../../machine/machine"
import type { BuildNews } from "../site"
import { say, setText } from "./dom"
import { fetchCartridge, fetchJson, PageStation } from "./cartridges"

const POLL_MILLISECONDS = 400

let lastGame = { choices: ARCADE_GAME, coach: false, isKnown: false }

/** Starts the kind of game that was last played, and pauses it with everyone on stage. */
function setTheStage(machine: Machine): void {
  const { catalogue } = machine.cartridge
  const choices: GameChoices = { ...ARCADE_GAME, ...catalogue.first }
  for (const key of lastGame.isKnown ? NAMED_CHOICES : [])
    if (catalogue[key].includes(lastGame.choices[key])) choices[key] = lastGame.choices[key]
  const { onTone } = machine
  machine.onTone = () => {}
  while (!machine.backlight) machine.runFrame()
  machine.ask({
    kind: "start",
    halfCredits: 0,
    options: machine.optionsFor(choices, { coach: Number(lastGame.coach) }),
  })
  for (
    let frame = 0;
    frame < 4 * SECONDS && machine.screen === ScreenId.Play && machine.phase !== Phase.Ready;
    frame++
  )
    machine.runFrame()
  machine.runFrame()
  machine.pause()
  machine.onTone = onTone
}

async function takeUp(station: PageStation, board: number): Promise<void> {
  const { own } = station
  if (own?.recording) lastGame = { choices: own.recording.choices, coach: own.coached, isKnown: true }
  await station.powerOn(await fetchCartridge(board))
  setTheStage(station.own!)
  say("Your latest save is running.")
}

export async function followBuilds(station: PageStation, chosenBoard: () => number): Promise<void> {
  let news = await fetchJson<BuildNews>("build.json")
  for (let { number } = news; news.isWatched;) {
    await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS))
    news = await fetchJson<BuildNews>("build.json").catch(() => news)
    const failure = news.error && `${news.error}\nThe last good build is still running.`
    setText("build", news.isBuilding ? "Building your save…" : (failure ?? ""))
    if (news.number !== number)
      await takeUp(station, chosenBoard()).catch((error: Error) => say(error.message))
    number = news.number
  }
}
