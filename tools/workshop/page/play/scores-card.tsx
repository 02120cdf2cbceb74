import { VNode } from "preact"
import { Record } from "../../../../src/storage/record"
import { scoresIn } from "../../../firmware/flash/store-reader"
import { browserStore } from "../machine/browser-store"
import { firmware, useLive } from "../machine/state"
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

function HighScores(): VNode {
  const stored = useLive(() => {
    // With the power off there are no reports, and only the notice tells of an import.
    void notice.latest.value
    return browserStore(firmware.value!.board.name).read()
  })
  return (
    <div id="high-scores">
      <ScoreTable name="Arcade" games="The game of 1980" payload={stored[Record.Arcade]} />
      <ScoreTable name="Remix" games="Any other options" payload={stored[Record.Remix]} />
    </div>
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
        <span class="hint">This browser keeps scores and settings for each board. The file has both.</span>
      </div>
      <NoticeLine id="scores-notice" of={notice} />
    </Card>
  )
}
