import { wire } from "../platform/link"
import { Choice, Request, Wire } from "../platform/link-protocol"
import { sweepPanel } from "../video/sweep"
import { goTo } from "./cabinet"
import { ScreenId } from "./screen"
import { Pilot, startGame } from "./session"

/** Returns whether the simulator's host asked for something, which then takes this frame's place. */
export function serveHost(): boolean {
  const request = wire(Wire.Request)
  if (request === Request.Repaint) sweepPanel()
  if (request === Request.Replay) {
    const choices: number[] = []
    while (choices.length < Choice.Count) choices.push(wire(Wire.Choices + choices.length))
    startGame(choices, Pilot.Replay, true)
    goTo(ScreenId.Play)
  }
  return request !== Request.None
}
