/** Lends the machine to an answer, and gives it back to the user's own arcade afterwards. */
import { effect } from "@preact/signals"
import { ScreenId } from "../../../../src/screens/screen"
import { ARCADE_GAME } from "../../../content/choices"
import { parseStickFile } from "../../../content/stick-file"
import type { SourceFile, TextFile } from "../../../content/text-file"
import type { Assignment } from "../../../course/assignments"
import { USUAL_SEEDS } from "../../../comparison/seeds"
import type { Start } from "../../worker/protocol"
import { latestBuild } from "../folder/checking"
import { obstacleTo } from "../folder/preview"
import { openReplay, powerOn } from "../machine/remote"
import { botPlays, firmware, machineNotice } from "../machine/state"
import { place } from "../places"
import type { FirmwareFile } from "../../../site-format/firmware-file"

/** The builds that hold an answer. */
const lent = new WeakSet<FirmwareFile>()

export function asSource(file: TextFile): SourceFile {
  return { ...file, name: "answer" }
}

/** Returns false if the machine was put to another use first. */
async function powerOnWith(code: Pick<FirmwareFile, "brains" | "bot">, start: Start): Promise<boolean> {
  if (obstacleTo(true)) throw new Error(`First finish ${obstacleTo(true)}.`)
  const build = await latestBuild(firmware.value!.board.name)
  // START would otherwise ask for a brain of the user's arcade, which this build leaves out.
  const first = { ...build.catalogue.first, ghosts: code.brains[0]?.name ?? ARCADE_GAME.ghosts }
  const file = { ...build, bot: undefined, ...code, catalogue: { ...build.catalogue, first } }
  lent.add(file)
  if (code.bot) botPlays.value = true
  return powerOn(file, start)
}

/** Starts a game on the assignment's terms. A bot plays it, and against a brain the user does. */
export async function playLive(
  { side, opponent, game }: Assignment,
  file: SourceFile,
  seed = USUAL_SEEDS.seed,
): Promise<void> {
  const choices = { ...ARCADE_GAME, ...game, seed, ghosts: side === "brain" ? file.name : opponent }
  await powerOnWith(side === "brain" ? { brains: [file] } : { brains: [], bot: file }, {
    choices,
    playsAtOnce: true,
  })
}

/** The built-in bot cannot hold the machine's stick, so its game against a brain is shown from the saved game. */
export async function replayGame(brain: SourceFile, savedGame: string, stopped?: AbortSignal): Promise<void> {
  const game = parseStickFile(savedGame, brain.path)
  if (await powerOnWith({ brains: [brain] }, { screen: ScreenId.Title }))
    await openReplay(game, `seed ${game.choices.seed} of ${brain.path}`, () => stopped?.throwIfAborted())
}

// Review is for studying the game in view, so an answer stays in the machine there too.
effect(() => {
  const running = firmware.value
  if (place.value === "course" || place.value === "review" || !running || !lent.has(running)) return
  if (obstacleTo(true)) return
  lent.delete(running)
  void machineNotice.attempt(async () => {
    const build = await latestBuild(running.board.name)
    if (firmware.value === running) await powerOn(build, { screen: ScreenId.Title })
  })
})
