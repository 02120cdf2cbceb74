/**
 * This is `npm run generate`. It writes src/generated and DeviceScript's own library into the checkout, which
 * editors, lint and the stock tools need. It also writes the JSON schema for board files.
 */
import "../../support/device-globals"
import * as z from "zod"
import { loadBoard } from "../system/load-board"
import { fieldsSchema } from "../../content/boards/fields"
import { sourcesIn } from "../toolchain/compile"
import { runDevs } from "./stock-tools"
import { STOCK_ENTRY } from "../../compiler/run-compiler"
import { generatedSources } from "../../compiler/generators/sources"
import { lower } from "../../compiler/lowering/lower"
import { manifest } from "../../content/manifest"
import { projectPath, writeFile } from "../system/files"

const sources = generatedSources({ board: loadBoard(manifest.defaultBoard) }, "stock tools")
sources["src/generated/lowered.ts"] = lower({ ...sourcesIn("src"), ...sources }, manifest.entry)
for (const [path, text] of Object.entries(sources)) writeFile(projectPath(path), text)
writeFile(
  projectPath("boards/board.schema.json"),
  `${JSON.stringify(z.toJSONSchema(fieldsSchema, { io: "input" }), null, 2)}\n`,
)
await runDevs(projectPath(), "build", STOCK_ENTRY)
