import { Command } from "commander"
import { command } from "../command-parts"

export function addFolderCommands(program: Command): void {
  command(
    program,
    "new <folder>",
    "start an arcade of your own: its title, look, tunes, mazes and game",
    "new my-arcade",
    async () => (await import("../new")).makeFolder,
  ).option("--png", "write the sprites as a sheet for a paint program, and not as text")
}
