import { Ghost, pacman, Tile } from "dotcade/brain"

export function target(me: Ghost): Tile {
  return pacman()
}
