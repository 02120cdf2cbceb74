import { Command, Option } from "commander"
import { CHOICES } from "../../../src/engine/choices"
import { brainOption, command, number, seed, withGameChoices } from "../command-parts"

export function addLabCommands(program: Command): void {
  withGameChoices(
    command(
      program,
      "solve",
      "print a .stick file that clears a level on one life",
      "solve --level 5 --png chart.png > pattern.stick",
      async () => (await import("../solve")).solve,
    ),
  )
    .option("--level <number>", "the level to clear", number(CHOICES.level.least, CHOICES.level.most), 1)
    .addOption(
      new Option("--for <goal>", "the shortest time, the highest score, or the fewest turns")
        .choices(["time", "score", "ease"])
        .default("time"),
    )
    .option("--png <file>", "also draw it as a chart")

  const maze = program
    .command("maze")
    .description("make and check mazes")
    .addHelpText("after", "\nExample:\n  dotcade maze generate --seed 7 > mine.txt")
  command(
    maze,
    "generate",
    "print a new maze",
    "maze generate --seed 7 > mine.txt",
    async () => (await import("../maze")).generate,
  ).option("--seed <number>", "the same seed gives the same maze", seed, 1)
  command(
    maze,
    "check <file>",
    "check a maze, and name any fault",
    "maze check mine.txt --png mine.png",
    async () => (await import("../maze")).check,
  ).option("--png <file>", "also draw it")

  command(
    program,
    "compare",
    "play a bot against every brain",
    "compare --games 20 --out results",
    async () => (await import("../compare")).compareBrains,
  )
    .option("--games <number>", "games for each brain and maze", number(1, 1000), 20)
    .option("--seed <number>", "the first game's seed", number(0, 1e9), 1)
    .option("--maze <file>", "only this maze (default: all the built-in ones)")
    .addOption(brainOption("each joins the comparison"))
    .addOption(
      new Option("--bot <kind>", "who plays; the far-sighted one tries each turn first, and is slow")
        .choices(["plain", "far-sighted"])
        .default("plain"),
    )
    .option("--out <folder>", "where to write the chart, the searches and the CSV", "comparison")
}
