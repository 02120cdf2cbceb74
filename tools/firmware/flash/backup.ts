/** A machine's scores and settings as a file. docs/storage.md has the format. This module also runs in the browser. */
import { z } from "zod"
import { Record as RecordId } from "../../../src/storage/record"
import { RANKS } from "../../../src/storage/score-table"
import { Setting } from "../../../src/storage/setting"
import { parseJson } from "../../support/json"
import { payloadOfScores, without } from "./store-merge"
import { scoresIn } from "./store-reader"

const SETTING_NAMES = Array.from({ length: Setting.Count }, (_, setting) => Setting[setting])

const tableSchema = z
  .array(
    z.strictObject({
      initials: z
        .string()
        .regex(/^[ -~]{3}$/, "initials are three plain characters")
        .toUpperCase(),
      score: z.int().min(1).max(0x7fffffff),
    }),
  )
  .max(RANKS)

const backupSchema = z.strictObject({
  format: z.literal("dotcade-backup"),
  version: z.literal(1),
  board: z.string().optional(),
  arcade: tableSchema,
  remix: tableSchema,
  settings: z.strictObject(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, z.int().min(0).max(254).optional()])),
  ),
})

export type Backup = z.infer<typeof backupSchema>

/** The payloads are by Record. */
export function backupOf(payloads: Buffer[], board?: string): Backup {
  const changed = SETTING_NAMES.map(
    (name, setting) => [name, payloads[RecordId.Settings][setting] - 1] as const,
  )
  return {
    format: "dotcade-backup",
    version: 1,
    board,
    arcade: scoresIn(payloads[RecordId.Arcade]),
    remix: scoresIn(payloads[RecordId.Remix]),
    settings: Object.fromEntries(changed.filter(([, choice]) => choice >= 0)),
  }
}

export function formatBackup(backup: Backup): string {
  return `${JSON.stringify(backup, null, 2)}\n`
}

export function parseBackup(text: string, source: string): Backup {
  return parseJson(text, source, backupSchema)
}

/** Its scores join those that are there. Its picture settings are for one panel, so another board keeps its own. */
export function withBackup(payloads: Buffer[], backup: Backup, board: string): Buffer[] {
  const settings = Buffer.from(payloads[RecordId.Settings])
  SETTING_NAMES.slice(0, (backup.board ?? board) === board ? Setting.Count : Setting.Controller).forEach(
    (name, setting) => (settings[setting] = (backup.settings[name] ?? -1) + 1),
  )
  const joined = (record: RecordId, added: Backup["arcade"]): Buffer => {
    const present = scoresIn(payloads[record])
    return payloadOfScores([...present, ...without(added, present)])
  }
  return [settings, joined(RecordId.Arcade, backup.arcade), joined(RecordId.Remix, backup.remix)]
}
