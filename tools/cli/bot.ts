import { projectPath, readText } from "../support/files"

export function printStarter(): void {
  process.stdout.write(readText(projectPath("assets/bots/starter.ts")))
}
