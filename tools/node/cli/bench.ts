import { LAST_PRACTICE_LEVEL } from "../../../src/screens/play/game-options"
import { UserError } from "../../support/errors"
import { Bench, withProbe } from "../bench/bench"
import { MISS_CYCLES } from "../bench/chip"
import { longRun, updateRun } from "../bench/endurance"
import { cutPower } from "../bench/power-cuts"
import { profile, summary } from "../bench/report"
import { playFor, practise } from "../bench/scenarios"
import { playVersus } from "../bench/versus"
import { Session } from "../bench/session"
import { playBesideSimulator } from "../bench/against-simulator"
import { Script } from "../../simulator/operator"
import { measureStockDriver } from "../bench/stock-driver"
import { projectPath, readBytes } from "../system/files"
import { chipOf, hasSecondStick } from "../../content/boards/pins"
import { loadRuntime } from "../flashing/runtime"
import { catalogueOf } from "../../firmware/recipe"
import { nameMeant } from "../../support/names"
import { pngOf } from "../../support/png"
import { checkOwnFiles, writeOwnFiles } from "../system/own-files"
import { showProgress } from "./progress"
import { recipeOf } from "./board-recipe"
import { ArcadeOptions, loadArcade } from "./load-arcade"

interface BenchOptions extends ArcadeOptions {
  runtime: string
  bootrom: string
  run: "play" | "long" | "update" | "power-cuts" | "simulator"
  seconds: number
  ghosts?: string
  temper?: string
  hard?: number
  fast?: number
  speed?: number
  tour?: boolean
  level: number
  seed: number
  coach?: boolean
  practice?: boolean
  versus?: boolean
  profile?: boolean
  stock: boolean
  screenshot: string
}

function watch(session: Session): Session {
  session.onFrame = (frame) =>
    session.frames.length % 30 ||
    showProgress(`${(frame.start / 1e9).toFixed(1)} emulated seconds: ${frame.activity}`)
  return session
}

function scriptOf(session: Session, options: BenchOptions): Script {
  const { ghosts, temper, hard, fast, speed, tour, coach, practice, level, seconds, seed } = options
  if (practice) return practise(session, level, coach, seconds)
  // Any option that was not given keeps the value that START would play with.
  const given = Object.entries({ ghosts, temper, hard, fast, speed, tour, coach, level })
  const play = options.versus ? playVersus : playFor
  return play(session, Object.fromEntries(given.filter(([, value]) => value !== undefined)), seconds, seed)
}

async function playRun(bench: Bench, options: BenchOptions): Promise<{ report: string; last: Session }> {
  const last = watch(bench.powerOn())
  const script = scriptOf(last, options)
  if (options.run === "simulator") return { report: await playBesideSimulator(last, script), last }
  last.run(script)
  return { report: summary(last), last }
}

export async function bench(options: BenchOptions): Promise<void> {
  if (options.practice && options.level > LAST_PRACTICE_LEVEL)
    throw new UserError(`practice goes up to level ${LAST_PRACTICE_LEVEL}`)
  const given = await recipeOf(await loadArcade(options))
  if (options.versus && !hasSecondStick(given.board))
    throw new UserError(`${given.board.name} has one stick, and versus needs two. Try --board pico-versus`)
  const names = catalogueOf(given)
  options.ghosts &&= nameMeant(options.ghosts, names.ghosts)
  options.temper &&= nameMeant(options.temper, names.temper)
  const recipe = { ...given, board: withProbe(given.board), level: options.practice ? 1 : options.level }
  checkOwnFiles(options.screenshot)
  const inputs = {
    runtime: await loadRuntime(chipOf(recipe.board), options.runtime),
    bootrom: readBytes(options.bootrom),
  }
  const rig = await Bench.build(recipe, inputs)
  console.log(
    `${recipe.board.name} on an emulated RP2040 at 125 MHz, with ${MISS_CYCLES} cycles for each miss of the flash cache\n`,
  )
  if (options.run === "power-cuts") {
    const report = cutPower(
      rig,
      readBytes(projectPath("tools/node/bench/store-without-ballast.bin")),
      showProgress,
    )
    showProgress("")
    return console.log(report)
  }

  const runs = {
    play: () => playRun(rig, options),
    simulator: () => playRun(rig, options),
    long: () => longRun(rig, watch),
    update: () => updateRun(rig, recipe, watch),
  }
  const { report, last } = await runs[options.run]()
  showProgress("")
  console.log(report)
  if (options.stock && options.run === "play") console.log(await measureStockDriver(recipe.board, inputs))
  if (options.profile) console.log(`\n${profile(last)}`)
  writeOwnFiles({ [options.screenshot]: pngOf(last.machine.panel.picture(), last.machine.panel.width) })
  console.log(`\nThe panel's last picture is in ${options.screenshot}.`)
}
