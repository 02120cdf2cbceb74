import { signal } from "@preact/signals"
import { StickFile } from "../../../content/stick-file"

const KEPT = 5

export interface RecentGame {
  name: string
  file: StickFile
}

/** Newest first. The first goes on growing while it is being played. */
export const recentGames = signal<RecentGame[]>([])
let gamesPlayed = 0

/** A game joins the list once it has a move. */
export function noteGame(file: StickFile | undefined): void {
  if (!file?.rounds.length || file === recentGames.value[0]?.file) return
  recentGames.value = [{ name: `game ${++gamesPlayed}`, file }, ...recentGames.value].slice(0, KEPT)
}
