import { Readable } from "node:stream"
import { pipeline } from "node:stream/promises"
import { readText } from "../support/files"
import { setupFor } from "../content/game-setup"
import { GameChoices, parseStickFile } from "../content/stick-file"
import { TRACE_HEADER, traceRows } from "../lab/replay"

const CHUNK_CHARACTERS = 1 << 16

function* inChunks(rows: Iterable<string>): Generator<string> {
  let chunk = `${TRACE_HEADER}\n`
  for (const row of rows) {
    chunk += `${row}\n`
    if (chunk.length < CHUNK_CHARACTERS) continue
    yield chunk
    chunk = ""
  }
  yield chunk
}

/** The options override the file's own settings. */
export async function trace(
  path: string,
  options: Partial<GameChoices> & { tempers?: string },
): Promise<void> {
  const file = parseStickFile(readText(path), path)
  const setup = setupFor({ ...file.choices, ...options }, undefined, options.tempers)
  await pipeline(Readable.from(inChunks(traceRows(file, setup))), process.stdout, { end: false })
}
