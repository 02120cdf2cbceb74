import { Command, Option } from "commander"
import { CHOICES } from "../../../../src/engine/choices"
import { SEED_CHOICES } from "../../../comparison/seeds"
import { command, fromOption, number, seed, withGameChoices } from "../command-parts"
import { withHardAndFast } from "./rule-changes"

function levelOption(meaning: string): Option {
  return new Option("--level <number>", meaning)
    .argParser(number(CHOICES.level.least, CHOICES.level.most))
    .default(1)
}

function seedOption(name: keyof typeof SEED_CHOICES, meaning: string): Option {
  const { least, most, usual } = SEED_CHOICES[name]
  return new Option(`--${name} <number>`, meaning).argParser(number(least, most)).default(usual)
}

function threadsOption(): Option {
  return new Option("--threads <number>", "games to play at once (default: one for each core)").argParser(
    number(1, 256),
  )
}

export function addLabCommands(program: Command): void {
  const solve = withGameChoices(
    command(
      program,
      "solve",
      "print a .stick file that clears a level on one life",
      "solve --level 5 --png chart.png > pattern.stick",
      async () => (await import("../solve")).solve,
    ),
  )
  withHardAndFast(solve)
    .addOption(levelOption("the level to clear"))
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
    "play bots against brains, and rank them",
    "compare --brain class/ --maze arcade --games 10 --out results",
    async () => (await import("../compare")).compare,
  )
    .addOption(fromOption())
    .option("--brain <paths...>", "brains of your own: files, or folders or zips to take every brain from")
    .option(
      "--ghosts <names...>",
      "the built-in brains to include, like arcade,pack, or all or none (default: all)",
    )
    .option(
      "--bot <paths...>",
      "who plays Pac-Man: files, folders, zips, plain, or the slow far-sighted (default: plain)",
    )
    .addOption(seedOption("games", "games for each bot, brain and maze"))
    .addOption(seedOption("seed", "the first game's seed"))
    .option("--maze <file>", "only this maze (default: all the built-in ones, and the folder's)")
    .addOption(levelOption("the level that each game starts on"))
    .option("--temper <name>", "the ghosts' temper (default: arcade)")
    .option("--tempers <file>", "a file of ghost tempers to use in place of the built-in ones")
    .addOption(threadsOption())
    .option(
      "--out <folder>",
      "where to write the report, its charts, the CSV files and saved games",
      "comparison",
    )

  command(
    program,
    "grade <assignment> <paths...>",
    "say whether an answer, or each in a folder or zip, beats an assignment's rival",
    "grade 1 mine.ts",
    async () => (await import("../grade")).grade,
  )
    .addOption(seedOption("games", "games for each answer, and for the rival"))
    .addOption(seedOption("seed", "the first game's seed"))
    .addOption(threadsOption())
    .option("--out <folder>", "where to write grades.csv and the report", "grades")
    .addHelpText("after", "\nIt exits with 0 if every answer beats the rival, and otherwise with 1.")

  const bot = program
    .command("bot")
    .description("write a bot that plays Pac-Man")
    .addHelpText("after", "\nExample:\n  dotcade bot new > my-pacman.ts")
  command(
    bot,
    "new",
    "print a short bot to start from",
    "bot new > my-pacman.ts",
    async () => (await import("../bot")).printStarter,
  )
}
