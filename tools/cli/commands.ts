/** The `dotcade` command's words and options. Each subcommand loads its own code, so that a quick one starts quickly. */
import { Command, Option } from "commander"
import { createRequire } from "node:module"
import { CHOICES } from "../../src/engine/choices"
import { bedSize, brainOption, command, number, seed, withGameChoices, withRecipe } from "./command-parts"

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string }

export const program = new Command("dotcade")
  .description("A mini arcade: play it, build it, flash it and measure it. With no command, it plays.")
  .version(version)
  .showSuggestionAfterError(false)
  .addHelpText("after", "\nExample:\n  dotcade build --board pico-bartop --out dotcade.uf2")

const RUNTIME = [
  "--runtime <file>",
  "the DeviceScript runtime (default: the official release, downloaded once)",
] as const

function restoreOption(): Option {
  return new Option("--restore <file>", "put a backup from `dotcade scores` into a fresh install").conflicts(
    "update",
  )
}

withRecipe(
  command(
    program,
    "play",
    "play in the simulator",
    "play --maze mine.txt",
    async () => (await import("./play")).play,
  ),
)
  .option("--port <number>", "the port on 127.0.0.1, or 0 for any (default: 8980)", number(0, 65535))
  .option("--no-open", "do not open a browser")

withRecipe(
  command(
    program,
    "build",
    "make a board's image",
    "build --board pico-bartop --out dotcade.uf2",
    async () => (await import("./build")).build,
  ),
)
  .option(...RUNTIME)
  .option("--update", "only the game, which keeps a used board's scores and settings")
  .addOption(restoreOption())
  .option("--out <file>", "where to write it (default: dotcade-BOARD.uf2 or .bin)")

withRecipe(
  command(
    program,
    "flash",
    "build and install on a board",
    "flash --board pico-handheld --update",
    async () => (await import("./flash")).flash,
  ),
  true,
)
  .option(...RUNTIME)
  .addOption(new Option("--update", "replace only the game, and keep scores and settings").conflicts("fresh"))
  .option("--fresh", "install everything on a new board; this erases scores and settings")
  .addOption(restoreOption())
  .option("--drive <folder>", "the RP2040's boot drive, if it is not found")
  .option("--port <device>", "the ESP32's serial port, if it is not found")

command(
  program,
  "scores [file]",
  "read the scores from a board, a dump or a backup",
  "scores --board pico-bartop --out backup.json",
  async () => (await import("./scores")).scores,
)
  .option("--board <name>", "read this board, through picotool or esptool")
  .option("--port <device>", "the ESP32's serial port, if it is not found")
  .option("--out <file>", "also save them, with the settings, as a backup")

command(program, "boards", "list the boards", "boards", async () => (await import("./boards")).boards)

withGameChoices(
  command(
    program,
    "trace <file>",
    "print every frame of a .stick file as CSV",
    "trace game.stick --ghosts team --seed 7",
    async () => (await import("./trace")).trace,
  ),
)

withGameChoices(
  command(
    program,
    "solve",
    "print a .stick file that clears a level on one life",
    "solve --level 5 --png chart.png > pattern.stick",
    async () => (await import("./solve")).solve,
  ),
)
  .option("--level <number>", "the level to clear", number(CHOICES.level.least, CHOICES.level.most), 1)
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
  async () => (await import("./maze")).generate,
).option("--seed <number>", "the same seed gives the same maze", seed, 1)
command(
  maze,
  "check <file>",
  "check a maze, and name any fault",
  "maze check mine.txt --png mine.png",
  async () => (await import("./maze")).check,
).option("--png <file>", "also draw it")

const brain = program
  .command("brain")
  .description("write a ghost brain of your own")
  .addHelpText("after", "\nExample:\n  dotcade brain new > mine.ts")
command(
  brain,
  "new",
  "print a short brain to start from",
  "brain new > mine.ts",
  async () => (await import("./brain")).printStarter,
)

command(
  program,
  "compare",
  "play a bot against every brain",
  "compare --games 20 --out results",
  async () => (await import("./compare")).compareBrains,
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

withRecipe(
  command(
    program,
    "bench",
    "measure the UF2 on an emulated RP2040",
    "bench --runtime pico.uf2 --bootrom bootrom.bin --profile",
    async () => (await import("./bench")).bench,
  ),
)
  .addOption(
    new Option("--runtime <file>", "the DeviceScript runtime for the Pico")
      .env("DOTCADE_RUNTIME")
      .makeOptionMandatory(),
  )
  .addOption(
    new Option("--bootrom <file>", "the RP2040's raw 16 KB boot ROM")
      .env("DOTCADE_BOOTROM")
      .makeOptionMandatory(),
  )
  .addOption(
    new Option("--run <kind>", "what to do")
      .choices(["play", "long", "update", "power-cuts"])
      .default("play"),
  )
  .option("--seconds <number>", "emulated seconds of the game", number(1, 3600), 75)
  .option("--ghosts <name>", "the ghosts' brain (default: the first --brain, or arcade)")
  .option("--level <number>", "the level to start on", number(1, 1000), 1)
  .option("--seed <number>", "the bot's seed", seed, 1)
  .option("--coach", "play with the coach on")
  .addOption(
    new Option("--practice", "practise a level of the arcade game, by its pattern").conflicts([
      "ghosts",
      "brain",
      "maze",
    ]),
  )
  .option("--profile", "also show the time by script function")
  .option("--no-stock", "leave out the stock full-frame driver")
  .option("--screenshot <file>", "where to save the panel's last picture", "bench.png")

withRecipe(
  command(
    program,
    "soak",
    "let a monkey loose in the VM",
    "soak --hours 8",
    async () => (await import("./soak")).soakTest,
  ),
)
  .option("--hours <number>", "hours of game time", number(0.01, 1000, "any"), 8)
  .option("--seed <number>", "the same seed gives the same run", seed, 1)

command(
  program,
  "hardware",
  "draw the cabinet, wiring and parts lists",
  "hardware --cabinet mini --bed 300x200 --out my-cabinet",
  async () => (await import("./hardware")).hardware,
)
  .requiredOption("--out <folder>", "where to write them")
  .option("--board <name>", "only this board, or your own .json file")
  .option(
    "--cabinet <kind>",
    "bartop, mini, or a file in the form of hardware/cabinet.json (default: as the board says)",
  )
  .option(
    "--bed <WxH>",
    "the cutter's bed or your sheet, in mm (default: A4 for a mini, 400x400 for a bartop)",
    bedSize,
  )
  .option("--title <text>", "the name on the marquee")
  .option("--thickness <mm>", "the sheet's measured thickness", number(2, 8, "any"))
  .option("--kerf <mm>", "the width of the laser's cut", number(0, 0.5, "any"))
  .option("--screen <name>", "the screen module")

command(
  program,
  "release",
  "write a web site with the simulator, and every board's images and plans",
  "release --out release",
  async () => (await import("./release")).release,
)
  .option(
    "--runtime <file...>",
    "runtimes to use, at most one for each chip (default: the official releases)",
  )
  .option("--out <folder>", "where to write them", "release")
