/** Chooses the tunes that go with the events of a game. */
import { GameEvent } from "../engine/events"
import { Phase, game } from "../engine/game"
import { ghostCounts } from "../engine/ghost"
import { modeTimers } from "../engine/modes"
import { player } from "../engine/player"
import { maze } from "../engine/setup"
import { Tune } from "../generated/tunes"
import { AS_WRITTEN, playEffect, setLoop } from "./player"

/** The siren's pitch rises through this many steps as the dots are eaten. */
const SIREN_STEPS = 8
const RARE_EFFECTS = GameEvent.PhaseChanged | GameEvent.AteGhost | GameEvent.AteFruit | GameEvent.ExtraLife

export function chooseLoop(): void {
  const tune =
    game.phase !== Phase.Playing
      ? Tune.None
      : ghostCounts.eaten
        ? Tune.Eyes
        : modeTimers.frightTicks
          ? Tune.Fright
          : Tune.Siren
  const rise = tune === Tune.Siren ? Math.idiv(player.dotsEaten * SIREN_STEPS, maze.foodCount) : 0
  setLoop(tune, AS_WRITTEN - rise)
}

export function soundEvents(events: number): void {
  chooseLoop()
  if (events & GameEvent.AteDot) playEffect(player.dotsEaten & 1 ? Tune.ChompUp : Tune.ChompDown)
  if (!(events & RARE_EFFECTS)) return
  if (events & GameEvent.AteFruit) playEffect(Tune.Fruit)
  if (events & GameEvent.AteGhost) playEffect(Tune.Ghost)
  if (events & GameEvent.ExtraLife) playEffect(Tune.ExtraLife)
  if (!(events & GameEvent.PhaseChanged)) return
  if (game.phase === Phase.Intro) playEffect(Tune.Start)
  else if (game.phase === Phase.Dying) playEffect(Tune.Death)
  else if (game.phase === Phase.Cleared) playEffect(Tune.Cleared)
}
