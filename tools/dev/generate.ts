/** Writes src/generated and DeviceScript's own library into the checkout, for editors, lint and the stock tools, and the boards' JSON schema. */
import "../play/device-globals"
import { z } from "zod"
import { boardSchema, loadBoard } from "../firmware/board"
import { runDevs } from "../firmware/compiler"
import { generatedSources } from "../firmware/generate"
import { manifest } from "../firmware/manifest"
import { projectPath, writeFile } from "../files"

const sources = generatedSources({ board: loadBoard(manifest.defaultBoard) })
for (const [path, text] of Object.entries(sources)) writeFile(projectPath(path), text)
writeFile(
  projectPath("boards/board.schema.json"),
  `${JSON.stringify(z.toJSONSchema(boardSchema, { io: "input" }), null, 2)}\n`,
)
await runDevs(projectPath(), "build", manifest.entry)
