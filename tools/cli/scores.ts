import { legacyHookDecode } from "@exodus/bytes/encoding.js"
import { existsSync } from "node:fs"
import { loadBoard } from "../content/board"
import { Backup, backupOf, formatBackup, parseBackup } from "../firmware/flash/backup"
import { readFromBoard, storeInDump } from "../firmware/flash/dump"
import { storedPayloads } from "../firmware/flash/store-reader"
import { UserError } from "../support/errors"
import { readBytes, writeFile } from "../support/files"
import { table } from "../support/text-table"

function backupOfDump(dump: Buffer, source: string, board?: string): Backup {
  return backupOf(storedPayloads(storeInDump(dump, source)), board)
}

/** From a backup, or from a dump. */
export function readBackup(path: string, board?: string): Backup {
  const file = readBytes(path)
  const isText = /^\s*[{/]/.test(legacyHookDecode(file.subarray(0, 64)))
  return isText ? parseBackup(legacyHookDecode(file), path) : backupOfDump(file, path, board)
}

function tableOf(name: string, entries: Backup["arcade"]): string {
  if (!entries.length) return `${name} has no scores.`
  return table([
    [name, "score"],
    ...entries.map(({ initials, score }, rank) => [
      `${rank + 1}  ${initials.replace(/[^ -~]/g, "?")}`,
      score,
    ]),
  ])
}

export async function scores(
  path: string | undefined,
  options: { board?: string; port?: string; out?: string },
): Promise<void> {
  const { port, out } = options
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  if (path === undefined && !board)
    throw new UserError("give a dump or a backup to read, or name a plugged-in board with --board")
  const backup =
    path === undefined
      ? backupOfDump(await readFromBoard(board!.chip, port), "the board", board!.name)
      : readBackup(path, board?.name)
  console.log(`${tableOf("ARCADE", backup.arcade)}\n\n${tableOf("REMIX", backup.remix)}`)
  if (out === undefined) return
  // An earlier backup may be the only copy of its scores.
  if (existsSync(out) && readBytes(out).toString() !== formatBackup(backup))
    throw new UserError(`${out} is already there, and a backup replaces nothing; choose another name`)
  writeFile(out, formatBackup(backup))
  console.log(`\nSaved them, with the settings, in ${out}.`)
}
