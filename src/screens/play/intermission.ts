/** The short animations between some levels. */
import { playEffect } from "../../audio/player"
import { player } from "../../engine/player"
import { Colour } from "../../generated/art"
import { INTERMISSION_NAMES, INTERMISSION_SCRIPTS } from "../../generated/scenes"
import { Tune } from "../../generated/tunes"
import { wordAt } from "../../storage/words"
import { addCentred, clearField } from "../../video/scene"
import { runScript, beginScript } from "../sprite-script"
import { anyOf, INTERMISSION_FRAMES, intermissionAfter, Screen, ScreenId, ScreenKind } from "../screen"

function enter(): void {
  const scene = intermissionAfter(player.level - 1)
  clearField()
  addCentred(wordAt(INTERMISSION_NAMES, scene), 56, Colour.Pink)
  beginScript(INTERMISSION_SCRIPTS[scene], 140)
  playEffect(Tune.Interlude)
}

function update(age: number): ScreenId {
  runScript(age)
  return age < INTERMISSION_FRAMES ? ScreenId.Stay : ScreenId.Play
}

export const intermission: Screen = {
  id: ScreenId.Intermission,
  kind: ScreenKind.Game,
  leadsTo: anyOf(ScreenId.Play, ScreenId.Title),
  enter,
  update,
}
