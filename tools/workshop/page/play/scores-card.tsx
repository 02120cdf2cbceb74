import { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { Record } from "../../../../src/storage/record"
import { labelOfBoard } from "../../../content/meanings"
import { scoresIn } from "../../../firmware/flash/store-reader"
import { browserStore } from "../machine/browser-store"
import { pickBoard } from "../machine/power"
import { boards, firmware, useLive } from "../machine/state"
import { visitedLink } from "../share/visit"
import { Notice, NoticeLine } from "../ui/notice"
import { Card, FileButton } from "../ui/parts"

const notice = new Notice()
/** The library that checks a backup is large, so the first frame does not wait for it. */
const backups = (): Promise<typeof import("./backups")> => import("./backups")

function ScoreTable({ name, games, payload }: { name: string; games: string; payload: Buffer }): VNode {
  const scores = scoresIn(payload)
  return (
    <div>
      <h3>{name}</h3>
      <p class="hint">{games}</p>
      {!scores.length && <p>No scores yet</p>}
      <ol>
        {scores.map(({ initials, score }) => (
          <li>
            {initials} <b>{score.toLocaleString("en-GB")}</b>
          </li>
        ))}
      </ol>
    </div>
  )
}

function hasScores(stored: Buffer[]): boolean {
  return [Record.Arcade, Record.Remix].some((table) => scoresIn(stored[table]).length > 0)
}

/** Choosing what to build changes the board, and the scores would then seem to be lost. */
function ScoresElsewhere({ board }: { board: string }): VNode | null {
  const others = useMemo(() => boards.value.filter((name) => hasScores(browserStore(name).read())), [board])
  if (!others.length) return null
  return (
    <div id="scores-elsewhere" class="notice row">
      <span>
        Each board has its own scores, and the machine is now a {labelOfBoard(board)}. Yours are on another
        board. Going back to it changes the choice in Build too.
      </span>
      {others.map((name) => (
        <button class="small" onClick={() => pickBoard(name)}>
          Go back to the {labelOfBoard(name)}
        </button>
      ))}
    </div>
  )
}

function HighScores(): VNode {
  const stored = useLive(() => {
    // With the power off there are no reports, and only the notice tells of an import.
    void notice.latest.value
    return browserStore(firmware.value!.board.name).read()
  })
  return (
    <>
      <div id="high-scores">
        <ScoreTable name="Arcade" games="The game of 1980" payload={stored[Record.Arcade]} />
        <ScoreTable name="Remix" games="Any other options" payload={stored[Record.Remix]} />
      </div>
      {!hasScores(stored) && <ScoresElsewhere board={firmware.value!.board.name} />}
    </>
  )
}

export function ScoresCard(): VNode {
  const importFile = (file: File): Promise<void> =>
    notice.attempt(async () => notice.say(await (await backups()).importBackup(file)))
  return (
    <Card title="High scores">
      <HighScores />
      <div class="row">
        <button id="export" onClick={() => notice.attempt(async () => (await backups()).exportBackup())}>
          Export
        </button>
        <FileButton id="backup" accept=".json" onFile={importFile}>
          Import
        </FileButton>
        <span class="hint">
          {visitedLink
            ? "In a shared arcade, scores last until this tab is closed, unless you keep a copy."
            : "This browser keeps scores and settings for each board. The file has both."}
        </span>
      </div>
      <NoticeLine id="scores-notice" of={notice} />
    </Card>
  )
}
