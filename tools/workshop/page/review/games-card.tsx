/** The last few games, to review or to save. A saved one can be opened too. */
import { VNode } from "preact"
import { ChangedSinceSaved, formatStickFile, parseStickFile, StickFile } from "../../../content/stick-file"
import { openReplay } from "../machine/remote"
import { report, useLive } from "../machine/state"
import { ShareButton } from "../share/share-button"
import { download, textOfFile } from "../ui/files"
import { Icon } from "../ui/icon"
import { Notice, NoticeLine } from "../ui/notice"
import { Card, DocLink, FileButton } from "../ui/parts"
import { nameOfGame, recentGames, unstoredGames } from "./recent-games"
import type { RecentGame } from "./stored-games"
import { clockOf } from "./timeline"

const notice = new Notice()

async function review(file: StickFile, name: string): Promise<void> {
  const { replay, isReplaying } = report.value
  if (replay && !isReplaying && !confirm("End this practice, and watch the replay?")) return
  await openReplay(file, name, (steps) => notice.say(`Reading ${name}: ${clockOf(steps)}`))
  notice.say("")
}

export function reviewText(text: string, name: string): Promise<void> {
  return review(parseStickFile(text, name), name)
}

/** A game in the list has no file, so the advice to edit one does not suit it. */
function reviewRecent(game: RecentGame): Promise<void> {
  const name = nameOfGame(game)
  return review(game.file, name).catch((error: Partial<ChangedSinceSaved>) => {
    const { what } = error
    if (!what) throw error
    throw new Error(
      `You have changed ${what} since ${name}, so it would play differently. To review it, undo that change in Make.`,
    )
  })
}

function save(file: StickFile): void {
  download(`${file.choices.maze}-${file.choices.ghosts}-${file.scores?.[0]}.stick`, formatStickFile(file))
}

function GameRow({ game }: { game: RecentGame }): VNode {
  const { file } = game
  const points = useLive(() => file.scores?.join(" and "))
  return (
    <li>
      <span>
        <b>{points} points</b> in {nameOfGame(game)}, {file.choices.versus ? "versus, " : ""}
        {file.choices.maze} maze
        {unstoredGames.value.includes(game) &&
          ". The browser has no room for all of it, so save it to keep it."}
      </span>
      <button class="primary" onClick={() => notice.attempt(() => reviewRecent(game))}>
        Review
      </button>
      <button onClick={() => save(file)}>Save</button>
      <ShareButton game={{ text: () => formatStickFile(file), save: () => save(file) }} />
    </li>
  )
}

export function GamesCard(): VNode {
  const open = (file: File): Promise<void> =>
    notice.attempt(async () => reviewText(await textOfFile(file), file.name))
  return (
    <Card title="Your games">
      {!recentGames.value.length && (
        <p>
          <a href="#play">Play a game</a>, and it will be listed here. You can then watch it with the coach,
          wind it to any moment, and take over.
        </p>
      )}
      <ul id="games" class="list">
        {recentGames.value.map((game) => (
          <GameRow key={game.number} game={game} />
        ))}
      </ul>
      <div class="row">
        <FileButton id="file" accept=".stick,.txt" onFile={open}>
          <Icon name="upload" /> Open a saved game
        </FileButton>
        <DocLink page="replays">About replays</DocLink>
      </div>
      <NoticeLine id="games-notice" of={notice} />
    </Card>
  )
}
