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

function readGame(text: string, name: string): StickFile {
  try {
    return parseStickFile(text, name)
  } catch (error) {
    throw new Error(
      `This is not a saved game that the page can read. Save makes one, with a name that ends in .stick.\n${(error as Error).message}`,
    )
  }
}

export async function reviewText(text: string, name: string): Promise<void> {
  await review(readGame(text, name), name)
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

export function saveGame(file: StickFile): void {
  download(`${file.choices.maze}-${file.choices.ghosts}-${file.scores?.[0]}.stick`, formatStickFile(file))
}

/** Whose points they are, unless they are the user's in an ordinary game. */
function playersOf({ isBot, file: { choices } }: RecentGame): string {
  if (choices.versus)
    return isBot ? "Versus: you were the ghost, and a bot scored" : "Versus: one half of a match"
  return isBot ? "Played by a bot" : ""
}

function GameRow({ game }: { game: RecentGame }): VNode {
  const { file } = game
  const points = useLive(() => file.scores?.join(" and "))
  return (
    <li>
      <span>
        <b>{points} points</b> in {nameOfGame(game)}, {file.choices.maze} maze
        {unstoredGames.value.includes(game) &&
          ". The browser has no room for all of it, so save it to keep it."}
        <span class="players">{playersOf(game)}</span>
      </span>
      <div class="row">
        <button class="primary" onClick={() => notice.attempt(() => reviewRecent(game))}>
          Review
        </button>
        <button onClick={() => saveGame(file)}>Save</button>
        <ShareButton game={{ text: () => formatStickFile(file), save: () => saveGame(file) }} />
      </div>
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
