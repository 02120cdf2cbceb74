/** A machine's scores and settings as a file. docs/storage.md has the format. */
import * as z from "zod"
import { Record as RecordId } from "../../../src/storage/record"
import { RANKS } from "../../../src/storage/score-table"
import { Setting } from "../../../src/storage/setting"
import { PanelSpec } from "../../content/boards/panel"
import { UserError } from "../../support/errors"
import { parseJson } from "../../support/json"
import { MENU_NAMES, namedSettings, NamedSettings, valuesOf } from "./named-settings"
import { ScoreEntry, scoresIn } from "./store-reader"

const FORMAT = "dotcade-backup"

export interface Backup {
  board?: string
  /** The best score comes first. */
  arcade: ScoreEntry[]
  remix: ScoreEntry[]
  settings: NamedSettings
}

export interface NamedBoard {
  name: string
  panel: PanelSpec
}

const tableSchema = z
  .array(
    z.strictObject({
      initials: z
        .string()
        .regex(/^[ -~]{3}$/, "initials must be three characters, with no accents")
        .toUpperCase(),
      score: z.int().min(1).max(0x7fffffff),
    }),
  )
  .max(RANKS)
  .transform((entries) => entries.toSorted((a, b) => b.score - a.score))

/** People may type a name or a value in any case, with or without spaces and commas, and true for ON. */
function matching(given: unknown, words: string[]): string | undefined {
  const plain = (word: unknown): string =>
    String(word)
      .replace(/[\s,_-]/g, "")
      .toUpperCase()
  const wanted = typeof given === "boolean" ? (given ? "ON" : "OFF") : plain(given)
  return words.find((word) => plain(word) === wanted)
}

/** Version 1 names each setting as the Setting enum does, and gives its value as an index. */
const indexedSettings = z
  .strictObject(
    Object.fromEntries(
      MENU_NAMES.map((_, setting) => {
        const values = valuesOf(setting)
        const error = `in a backup of version 1 this must be ${values.map((value, index) => `${index} for ${value}`).join(", ")}`
        return [Setting[setting], z.literal([...values.keys()], { error }).optional()]
      }),
    ),
  )
  .transform((indexes) => MENU_NAMES.map((_, setting) => valuesOf(setting)[indexes[Setting[setting]] ?? -1]))

const spelledSettings = z
  .preprocess(
    (given, context) => {
      if (!given || typeof given !== "object" || Array.isArray(given)) return given
      const entries = Object.entries(given).map(([name, value]) => [
        matching(name, MENU_NAMES) ?? name,
        value,
      ])
      const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index)
      if (twice) context.addIssue(`${twice[0]} is given twice`)
      return Object.fromEntries(entries)
    },
    z.strictObject(
      Object.fromEntries(
        MENU_NAMES.map((name, setting) => {
          const values = valuesOf(setting)
          return [name, z.preprocess((given) => matching(given, values) ?? given, z.enum(values)).optional()]
        }),
      ),
    ),
  )
  .transform((values) => MENU_NAMES.map((name) => values[name]))

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, 2], {
    error: "this must be 1 or 2, with no quotes; a later version needs a newer Dotcade",
  }),
})

export function parseBackup(text: string, source: string): Backup {
  if (!text.includes(FORMAT))
    throw new UserError(`${source}: this is not a backup, since it does not say "format": "${FORMAT}"`)
  const { version } = parseJson(text, source, headerSchema)
  const { board, arcade, remix, settings } = parseJson(
    text,
    source,
    z.strictObject({
      ...headerSchema.shape,
      board: z.string().optional(),
      arcade: tableSchema,
      remix: tableSchema,
      settings: version === 1 ? indexedSettings : spelledSettings,
    }),
  )
  return { board, arcade, remix, settings }
}

export function formatBackup({ board, arcade, remix, settings }: Backup): string {
  const spelled = Object.fromEntries(MENU_NAMES.map((name, setting) => [name, settings[setting]]))
  return `${JSON.stringify({ format: FORMAT, version: 2, board, arcade, remix, settings: spelled }, null, 2)}\n`
}

/** The payloads are indexed by Record. */
export function backupOf(payloads: Buffer[], board?: NamedBoard): Backup {
  return {
    board: board?.name,
    arcade: scoresIn(payloads[RecordId.Arcade]),
    remix: scoresIn(payloads[RecordId.Remix]),
    settings: namedSettings(payloads[RecordId.Settings], board?.panel),
  }
}
