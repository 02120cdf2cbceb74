import { Direction, Ghost, pacman, route } from "dotcade/brain"

export function turn(me: Ghost): Direction {
  return route(me, pacman()).turn
}
