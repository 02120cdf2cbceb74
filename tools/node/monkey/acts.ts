/**
 * The monkey's actions. It mashes, holds, jams and rattles the switches at random, and also uses the
 * simulator's own features.
 */
import { Phase } from "../../../src/engine/game"
import { BOTH_BUTTONS, SECOND_STICK_SHIFT, Switch } from "../../../src/input/switches"
import { ScreenId, ScreenKind, SECONDS } from "../../../src/screens/screen"
import { ARCADE_GAME } from "../../content/choices"
import { StickFile } from "../../content/stick-file"
import { Backup } from "../../firmware/flash/backup"
import { MENU_NAMES, valuesOf } from "../../firmware/flash/named-settings"
import { isDisplaySetting } from "../../../src/storage/setting"
import { Machine } from "../../machine/machine"
import { pickerFrom } from "../../support/random"
import { AnySimulator } from "../../simulator/simulator"

/**
 * An action is either the switches for one frame, or something that a user does in the simulator between two
 * frames.
 */
export type Act =
  | number
  | { kind: "replay"; file: StickFile }
  | { kind: "seek"; step: number }
  | { kind: "practice"; options: Machine["options"] }
  | { kind: "import"; backup: Backup; replacesSettings: boolean }
  | { kind: "takeOver" | "closeReplay" | "step" | "switchMarks" }

type Script = Generator<Act>

const STICK = [Switch.Up, Switch.Left, Switch.Down, Switch.Right]
const BOTH_STICKS = [...STICK, ...STICK.map((contact) => contact << SECOND_STICK_SHIFT)]
const SWITCHES = [...STICK, Switch.Start, Switch.Coin]
/** The probability that the monkey drops its current action when the screen changes. */
const CHANCE_TO_STOP = 0.85

/**
 * The monkey will never clear a level by itself, so it is given `longGames`, which are saved games that go
 * further, to replay and take over.
 */
export function* monkeyActs(
  random: () => number,
  simulator: AnySimulator,
  longGames: StickFile[],
  opensWithMatch: boolean,
): Script {
  const upTo = (most: number): number => 1 + Math.floor(random() * most)
  const any = pickerFrom(random)
  const shown = (): Machine => simulator.shown!
  function* hold(contacts: () => number, frames: number): Script {
    for (let frame = 0; frame < frames; frame++) yield contacts()
  }
  function* taps(from: number[], count: number, jammed = 0): Script {
    for (let tap = 0; tap < count; tap++) {
      const contact = any(from)
      yield* hold(() => contact | jammed, upTo(12))
      yield* hold(() => jammed, upTo(8))
    }
  }
  function* waitWhile(isSo: () => boolean, frames: number): Script {
    for (let frame = 0; frame < frames && isSo(); frame++) yield 0
  }
  const mash = (): Script => taps(SWITCHES, upTo(30))
  const jam = (): Script => taps(SWITCHES, upTo(20), any(SWITCHES))
  const rattle = (): Script => hold(() => (upTo(64) - 1) | ((upTo(16) - 1) << SECOND_STICK_SHIFT), upTo(90))
  const steer = (): Script => taps(shown().options.versus ? BOTH_STICKS : STICK, upTo(60))
  const browse = (): Script =>
    taps([Switch.Up, Switch.Up, Switch.Up, Switch.Down, Switch.Right, Switch.Left, Switch.Start], upTo(40))
  const holdBothButtons = (): Script => hold(() => BOTH_BUTTONS, 30 + upTo(90))
  const leaveAlone = (): Script => hold(() => 0, upTo(30 * SECONDS))
  const pay = (): Script => taps([Switch.Coin], upTo(3))
  function* giveUp(): Script {
    if (shown().practising) yield* hold(() => Switch.Start, 2 * SECONDS)
    if (shown().screen === ScreenId.Versus) yield* tapOnce(Switch.Start)
    const isPlaying = (): boolean =>
      shown().screen === ScreenId.Play && !shown().practising && !simulator.replayer
    while (isPlaying()) {
      yield* waitWhile(() => isPlaying() && !shown().paused, 8 * SECONDS)
      // It must move now and then, because there are corners where no ghost ever comes.
      if (isPlaying())
        yield* taps(shown().paused ? [Switch.Start] : shown().options.versus ? BOTH_STICKS : STICK, 1)
    }
  }
  function* getCaught(): Script {
    if (shown().paused) yield* taps([Switch.Start], 1)
    yield* waitWhile(() => shown().screen === ScreenId.Play, 20 * SECONDS)
    if (random() < 0.3) yield* hold(() => 0, 3 * SECONDS)
    if (random() < 0.3) yield* taps([Switch.Start], upTo(4))
    yield* waitWhile(() => shown().screen === ScreenId.Retry, 20 * SECONDS)
  }
  function* practise(): Script {
    const { ghosts, maze } = simulator.firmware.catalogue
    const choices = { ...ARCADE_GAME, ghosts: any(ghosts), maze: any(maze) }
    const aids = { practice: upTo(21), coach: upTo(2) - 1 }
    yield { kind: "practice", options: shown().optionsFor({ ...choices, speed: upTo(3) - 1 }, aids) }
    yield* getCaught()
  }
  /** The menu's first row is PLAYERS, whose last two values are the two kinds of versus. */
  function* chooseVersus(presses = any([1, 2, 2, 2])): Script {
    for (let coin = 0; coin < 4; coin++) yield* tapOnce(Switch.Coin)
    yield* tapOnce(Switch.Down)
    yield* hold(() => 0, SECONDS / 2)
    for (let press = 0; press < presses; press++) yield* tapOnce(Switch.Left)
    yield* tapOnce(Switch.Start)
  }
  function* tapOnce(contact: number): Script {
    yield contact
    yield* hold(() => 0, 8)
  }
  function* review(): Script {
    const { recording } = simulator.playerMachine!
    yield {
      kind: "replay",
      file: recording?.rounds.length && random() < 0.5 ? structuredClone(recording) : any(longGames),
    }
  }
  function* seek(): Script {
    const { highlights, length } = simulator.replayer!
    yield { kind: "seek", step: (any(highlights)?.step ?? upTo(length)) - upTo(any([1, 4, 20]) * SECONDS) }
    yield* hold(() => 0, upTo(4 * SECONDS))
  }
  function* takeOver(): Script {
    if (!simulator.replayer!.canTakeOver || shown().screen !== ScreenId.Play) return
    yield { kind: "takeOver" }
    if (random() < 0.7) yield* getCaught()
  }
  function* step(): Script {
    for (
      let steps = upTo(30);
      steps && shown().screen === ScreenId.Play && shown().phase !== Phase.Finished;
      steps--
    )
      yield { kind: "step" }
  }
  function* switchMarks(): Script {
    yield { kind: "switchMarks" }
  }
  function* close(): Script {
    yield { kind: "closeReplay" }
  }
  function* importBackup(): Script {
    const scores = (): Backup["arcade"] =>
      Array.from({ length: upTo(3) - 1 }, () => ({ initials: any(["IMP", "ORT"]), score: 10 * upTo(60) }))
    const settings = MENU_NAMES.map((_, setting) =>
      isDisplaySetting(setting) ? undefined : any(valuesOf(setting)),
    )
    yield {
      kind: "import",
      backup: { arcade: scores(), remix: scores(), settings },
      replacesSettings: random() < 0.5,
    }
  }

  // The choices are weighted towards reaching new screens. Otherwise the monkey would spend all its time in
  // the first game that it started.
  const anywhere = [mash, jam, rattle]
  const onAttract = [
    steer,
    steer,
    holdBothButtons,
    holdBothButtons,
    holdBothButtons,
    holdBothButtons,
    leaveAlone,
    leaveAlone,
    leaveAlone,
    pay,
    review,
    practise,
    chooseVersus,
    importBackup,
  ]
  const inMenus = [browse, browse, browse, browse, browse, holdBothButtons, leaveAlone, importBackup]
  const inPlay = [steer, holdBothButtons, giveUp, giveUp, giveUp, step, review, importBackup]
  const inPractice = [switchMarks, steer, steer, getCaught, getCaught, getCaught, step, giveUp, giveUp, pay]
  const inReplay = [switchMarks, seek, seek, seek, takeOver, takeOver, takeOver, step, pay, close]
  const uninterrupted: (() => Script)[] = [leaveAlone, giveUp, getCaught, practise, takeOver, chooseVersus]
  // By chance alone, the monkey seldom gets through both games of a match.
  if (opensWithMatch) for (const part of [chooseVersus(2), steer(), giveUp(), giveUp()]) yield* part
  for (;;) {
    const { kind, practising, screen } = shown()
    const inGame = simulator.isReplaying ? inReplay : practising ? inPractice : inPlay
    const script = any([
      ...anywhere,
      ...(kind === ScreenKind.Attract ? onAttract : kind === ScreenKind.Game ? inGame : inMenus),
    ])
    const stopsToLook = !uninterrupted.includes(script) && random() < CHANCE_TO_STOP
    for (const act of script()) {
      yield act
      if (stopsToLook && shown().screen !== screen) break
    }
  }
}
