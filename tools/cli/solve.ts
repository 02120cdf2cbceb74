import { player } from "../../src/engine/player"
import { game } from "../../src/engine/game"
import { round } from "../../src/engine/round"
import { FRAME_MILLISECONDS } from "../../src/screens/screen"
import { loadBrains } from "../content/brains/library"
import { ARCADE_GAME, GameChoices } from "../content/choices"
import { checksumsOf, setupFor } from "../content/game-setup"
import { playPattern } from "../content/pattern"
import { formatStickFile, newStickFile, recordFrame } from "../content/stick-file"
import { patternChart } from "../lab/pattern-chart"
import { findPattern } from "../lab/solver"
import { UserError } from "../support/errors"
import { checkOwnFiles, writeOwnFiles } from "./own-files"
import { showProgress } from "./progress"

export async function solve({
  png,
  tempers,
  brain,
  ...given
}: Partial<GameChoices> & { png?: string; tempers?: string; brain?: string[] }): Promise<void> {
  const brains = await loadBrains(brain)
  if (brains.length) given.ghosts ??= brains[0].name
  const setup = setupFor(given, undefined, tempers)
  if (png) checkOwnFiles(png)
  const turns = findPattern({ setups: [setup], onProgress: showProgress })
  showProgress("")
  if (!turns)
    throw new UserError(
      "no pattern was found that clears this level on one life; try another --seed, level or temper",
    )

  const file = newStickFile(
    { ...ARCADE_GAME, ...given, maze: setup.maze.name },
    checksumsOf([setup.maze], [setup.temper], brains),
  )
  const played = playPattern(setup, turns, (stick) => recordFrame(file, game.rounds, stick))
  const slack = Math.min(...played.map((turn) => turn.slack))
  const summary =
    `Level ${setup.choices.level} in ${((round.frame * FRAME_MILLISECONDS) / 1000).toFixed(1)} s, for ${player.score} points, with ${played.length} turns` +
    (played.length ? `; the tightest has ${slack} ${slack === 1 ? "frame" : "frames"} of slack.` : ".")
  process.stdout.write(`# ${summary}\n${formatStickFile({ ...file, scores: [player.score] })}`)
  if (!process.stdout.isTTY) console.error(summary)
  if (png) writeOwnFiles({ [png]: patternChart(setup, turns) })
}
