import { parseStickFile } from "./stick-file"
import { assetFile } from "./text-file"

const { text, path } = assetFile("demo.stick")

/** The recorded game that the machine plays by itself. */
export const DEMO = parseStickFile(text, path)
