import { playEffect } from "../audio/player"
import { player } from "../engine/player"
import { Colour } from "../generated/art"
import { INTERMISSION_NAMES, INTERMISSION_SCRIPTS } from "../generated/scenes"
import { Tune } from "../generated/tunes"
import { pressed, Switch } from "../input/switches"
import { addCentred, clearField } from "../video/scene"
import { insertCoin } from "./credits"
import { actOut, beginScript } from "./puppets"
import { INTERMISSION_FRAMES, intermissionAfter, Screen, ScreenId } from "./screen"

function enter(): void {
  const scene = intermissionAfter(player.level - 1)
  clearField()
  addCentred(INTERMISSION_NAMES[scene], 56, Colour.Pink)
  beginScript(INTERMISSION_SCRIPTS[scene], 140)
  playEffect(Tune.Interlude)
}

function update(age: number): ScreenId {
  if (pressed & Switch.Coin) insertCoin()
  actOut(age)
  return age < INTERMISSION_FRAMES ? ScreenId.Stay : ScreenId.Play
}

export const intermission: Screen = { enter, update }
