import { VNode } from "preact"
import { Notice, NoticeLine } from "../ui/notice"
import { Card, FileButton } from "../ui/parts"

const notice = new Notice()
/** The library that checks a backup is large, so the first frame does not wait for it. */
const backups = (): Promise<typeof import("./backups")> => import("./backups")

export function ScoresCard(): VNode {
  const importFile = (file: File): Promise<void> =>
    notice.attempt(async () => notice.say(await (await backups()).importBackup(file)))
  return (
    <Card title="Scores and settings">
      <div class="row">
        <button id="export" onClick={() => notice.attempt(async () => (await backups()).exportBackup())}>
          Export
        </button>
        <FileButton id="backup" accept=".json" onFile={importFile}>
          Import
        </FileButton>
        <span class="hint">This browser keeps them for each board.</span>
      </div>
      <NoticeLine id="scores-notice" of={notice} />
    </Card>
  )
}
