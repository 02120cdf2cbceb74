/** What the page shows of the simulator, as plain data. */
import { PlayedBy } from "../../../src/screens/play/game-options"
import type { LogLine } from "../../sandbox/faults"
import { namedChoices } from "../../content/choices"
import type { StickFile } from "../../content/stick-file"
import type { Machine } from "../../machine/machine"
import type { Replayer } from "../../simulator/replayer"
import { lastGameOf } from "../../simulator/staging"
import { remembered } from "../../support/remember"
import type { PageSimulator } from "./open-firmware"
import type { Input, MachineState, Report } from "./protocol"
import { statusOf } from "./status"
import { thoughtOf } from "./thinking"

const MAX_LOG_LINES = 200

let replaysOpened = 0
const numberOf = remembered<Replayer, number>(() => ++replaysOpened)
let logged: { newest?: LogLine; text?: string } = {}
let gamesReported = 0
const reported = new WeakMap<StickFile, { id: number; rounds: number; steps: number }>()

function stateOf(machine: Machine): MachineState {
  const { screen, kind, paused, practising, playedBy, frames, steps, gamesBegun, backlight } = machine
  return { screen, kind, paused, practising, playedBy, frames, steps, gamesBegun, backlight }
}

/** What the user's brain or bot has logged, up to the moment in view. */
function logOf({ userCode, moment }: Machine): string | undefined {
  const [last] = userCode.outcomes.logs.before(moment)
  const newest = last?.logs.at(-1)
  if (newest === logged.newest) return logged.text
  const latest: LogLine[] = []
  for (const { logs } of userCode.outcomes.logs.before(moment))
    if (latest.unshift(...logs) >= MAX_LOG_LINES) break
  const lines = latest
    .slice(-MAX_LOG_LINES)
    .map(({ round, frame, who, text }) => `${round}:${frame} ${who}: ${text}`)
  logged = { newest, text: lines.join("\n") }
  return logged.text
}

/** The page keeps its own copy of the recording, which outlasts this worker. A game counts once it has a move. */
function newlyRecorded({ recorder, steps, paused, playedBy }: Machine): Report["recorded"] {
  if (!recorder?.hasMoves) return undefined
  const { file, isPractice } = recorder
  const earlier = reported.get(file)
  if (earlier?.steps === steps) return undefined
  // An editor may have made the first moves, to show a picture. Nobody has played that game yet.
  if (!earlier && paused && playedBy === PlayedBy.Person) return undefined
  const [id, from] = earlier ? [earlier.id, earlier.rounds - 1] : [++gamesReported, undefined]
  reported.set(file, { id, rounds: file.rounds.length, steps })
  return {
    id,
    file: { ...file, rounds: file.rounds.slice(from) },
    from,
    isPractice,
    isBot: playedBy === PlayedBy.Bot,
  }
}

export function reportOn(simulator: PageSimulator, input: Input): Report {
  const { playerMachine, shown, replayer, firmware, isReplaying, unfinished } = simulator
  if (!shown) return {}
  const failure = shown.brainFailure
  return {
    own: playerMachine && { ...stateOf(playerMachine), lastGame: lastGameOf(playerMachine) },
    shown: {
      ...stateOf(shown),
      paused: simulator.isPaused,
      shape: shown.panel.width / shown.panel.height,
      choices: namedChoices(shown.options, firmware.catalogue),
    },
    replay: replayer && {
      number: numberOf(replayer),
      length: replayer.length,
      highlights: replayer.highlights,
    },
    isReplaying,
    canPause: simulator.canPause,
    unfinished,
    status: statusOf(simulator, shown, input),
    failure: failure && { message: failure.message, fault: failure.faults[0] },
    log: logOf(shown),
    thought: input.thinking && thoughtOf(shown, firmware, input.thinking),
    recorded: newlyRecorded(shown) ?? (playerMachine && newlyRecorded(playerMachine)),
  }
}
