import { expect, test } from "vitest"
import { GameEvent } from "../../src/engine/events"
import { Phase, game } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { player } from "../../src/engine/player"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { BUILT_IN_TUNES } from "../../tools/content/tunes/read"
import { Bot } from "../../tools/lab/bot"
import { atTitle, changeSettings } from "../support/cabinet"

const firstPeriod = (name) => BUILT_IN_TUNES.get(name)[0].period

test("each moment of a game has its tune, the siren rises, and the runtime's rate is never exceeded", async () => {
  const { operator, run, tones } = await atTitle()
  const bot = new Bot(1)
  const [heard, sirens, times] = [new Set(), [], []]
  run(operator.startGame({ ghosts: "random", temper: "gentle" }))
  let counted = tones.length
  run(
    operator.play(() => (heard.has("extra-life") && heard.has("cleared") ? CENTRED : bot.steer())),
    () => {
      const tone = tones[counted]
      counted = tones.length
      if (!tone) return
      times.push(operator.frames)
      const hear = (name, when) => when && tone.period === firstPeriod(name) && heard.add(name)
      hear("start", game.phase === Phase.Intro)
      hear("chomp-up", operator.events & GameEvent.AteDot)
      hear("fright", operator.events & GameEvent.AteEnergizer)
      hear("ghost", operator.events & GameEvent.AteGhost)
      hear("extra-life", player.score >= 10_000 && player.score < 12_000)
      hear("eyes", game.phase === Phase.Playing)
      hear("cleared", game.phase === Phase.Cleared)
      hear("death", game.phase === Phase.Dying)
      if (
        player.level === 1 &&
        tone.milliseconds === BUILT_IN_TUNES.get("siren")[0].frames * 17 &&
        !(operator.events & GameEvent.AteGhost)
      )
        sirens.push(tone.period)
    },
  )
  expect([...heard].sort()).toEqual([
    "chomp-up",
    "cleared",
    "death",
    "extra-life",
    "eyes",
    "fright",
    "ghost",
    "start",
  ])
  expect(Math.max(...sirens.slice(-8))).toBeLessThan(0.7 * Math.max(...sirens.slice(0, 8)))
  expect(Math.min(...tones.map((tone) => tone.period))).toBeGreaterThan(0)
  // The runtime allows fifty commands a second, in bursts of five.
  expect(Math.min(...times.slice(5).map((time, index) => time - times[index]))).toBeGreaterThan(6)
})

test("mute sends nothing at all, and is remembered", async () => {
  const rig = await atTitle()
  changeSettings(rig, { [Setting.Volume]: 1 })
  const { tap, wait, tones } = await atTitle({ saved: rig.saves[0] })
  tap(Switch.Coin)
  tap(Switch.Start)
  wait(10 * SECONDS)
  expect(tones).toEqual([])
})

test("a silent attract is silent, and a lower volume shortens the duty", async () => {
  const rig = await atTitle()
  changeSettings(rig, { [Setting.Volume]: 3, [Setting.SilentAttract]: 1 })
  rig.tones.length = 0
  rig.wait(50 * SECONDS)
  expect(rig.tones).toEqual([])
  rig.tap(Switch.Start)
  expect(rig.tones[0].duty).toBe(rig.tones[0].period >> 3)
})
