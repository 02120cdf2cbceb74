import { projectPath, readText } from "../support/files"
import { NamedTemper, parseTempers } from "./temper-file"

export type { NamedTemper }

export function loadTempers(path: string = projectPath("assets/tempers.json")): NamedTemper[] {
  return parseTempers(readText(path), path)
}
