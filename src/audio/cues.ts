/** Which tune each moment of a game calls for. */
import { GameEvent } from "../engine/events"
import { Phase, phase } from "../engine/game"
import { ghostsEaten } from "../engine/ghost"
import { frightTicks } from "../engine/moods"
import { player } from "../engine/player"
import { maze } from "../engine/setup"
import { Tune } from "../generated/tunes"
import { AS_WRITTEN, playEffect, setLoop } from "./player"

/** The siren rises through this many steps as the dots go. */
const SIREN_STEPS = 8
const RARE_EFFECTS = GameEvent.PhaseChanged | GameEvent.AteGhost | GameEvent.AteFruit | GameEvent.ExtraLife

export function chooseLoop(): void {
  if (phase !== Phase.Playing) setLoop(Tune.None, AS_WRITTEN)
  else if (ghostsEaten) setLoop(Tune.Eyes, AS_WRITTEN)
  else if (frightTicks) setLoop(Tune.Fright, AS_WRITTEN)
  else setLoop(Tune.Siren, AS_WRITTEN - Math.idiv(player.dotsEaten * SIREN_STEPS, maze.foodCount))
}

export function soundEvents(events: number): void {
  chooseLoop()
  if (events & GameEvent.AteDot) playEffect(player.dotsEaten & 1 ? Tune.ChompUp : Tune.ChompDown)
  if (!(events & RARE_EFFECTS)) return
  if (events & GameEvent.AteFruit) playEffect(Tune.Fruit)
  if (events & GameEvent.AteGhost) playEffect(Tune.Ghost)
  if (events & GameEvent.ExtraLife) playEffect(Tune.ExtraLife)
  if (!(events & GameEvent.PhaseChanged)) return
  if (phase === Phase.Intro) playEffect(Tune.Start)
  else if (phase === Phase.Dying) playEffect(Tune.Death)
  else if (phase === Phase.Cleared) playEffect(Tune.Cleared)
}
