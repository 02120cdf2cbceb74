import { Command } from "commander"
import { command, number, withRecipe } from "../command-parts"

export function addPlayCommands(program: Command): void {
  withRecipe(
    command(
      program,
      "play",
      "play in the simulator",
      "play --maze mine.txt",
      async () => (await import("../play")).play,
    ),
  )
    .option("--bot <file>", "a Pac-Man bot of your own, to watch as it plays")
    .option("--port <number>", "the port on 127.0.0.1, or 0 for any (default: 8980)", number(0, 65535))
    .option("--no-open", "do not open a browser")

  command(
    program,
    "release",
    "write a web site with the simulator, and every board's images and plans",
    "release --out release",
    async () => (await import("../release")).release,
  )
    .option(
      "--runtime <file...>",
      "runtimes to use, at most one for each chip (default: the official releases)",
    )
    .option("--out <folder>", "where to write them", "release")
}
