/** The last few games: to save, or to review. A saved one can be opened too. */
import { formatStickFile, parseStickFile, StickFile } from "../../content/stick-file"
import { action, button, download, element, onFileChosen, say } from "./dom"
import { PageStation } from "./cartridges"
import { clockOf } from "./timeline"

const KEPT = 5
/** While a replay is being read, the page is let run this often. */
const PROGRESS_MILLISECONDS = 100

const list = element<HTMLSelectElement>("games")
/** Newest first. */
const games: StickFile[] = []
let gamesPlayed = 0

function nameOf(index: number): string {
  return `game ${gamesPlayed - index}`
}

export function connectGames(station: PageStation): void {
  const review = async (file: StickFile, name: string): Promise<void> => {
    if (station.deck?.machine.practising && !confirm("End this practice, and watch the replay?")) return
    let shownAt = performance.now()
    await station.openReplay(file, name, async (steps) => {
      if (performance.now() - shownAt < PROGRESS_MILLISECONDS) return
      say(`Reading ${name}: ${clockOf(steps)}`)
      await new Promise((go) => setTimeout(go))
      shownAt = performance.now()
    })
    say("")
    element<HTMLDetailsElement>("key").open = true
  }
  button("save").onclick = action(() => {
    const game = games[list.selectedIndex]
    download(`${game.choices.maze}-${game.choices.ghosts}-${game.scores?.[0]}.stick`, formatStickFile(game))
  })
  button("review").onclick = action(() =>
    review(structuredClone(games[list.selectedIndex]), nameOf(list.selectedIndex)),
  )
  onFileChosen("open", "file", (text, name) => review(parseStickFile(text, name), name))
}

/** A game joins the list once it has a move. */
export function showGames({ own }: PageStation): void {
  const game = own?.recording
  if (game?.rounds.length && game !== games[0]) {
    gamesPlayed++
    games.unshift(game)
    games.splice(KEPT)
    list.replaceChildren(...games.map(() => new Option()))
  }
  games.forEach(({ choices, scores = [] }, index) => {
    const label = `${nameOf(index)}: ${scores.join(" and ")} points, ${choices.maze} maze`
    if (list.options[index].text !== label) list.options[index].text = label
  })
  list.disabled = button("save").disabled = button("review").disabled = !games.length
}
