import { Command, Option } from "commander"
import { command, number, seed, withRecipe } from "../command-parts"
import { speedOption, withHardAndFast } from "./rule-changes"

export function addMeasuringCommands(program: Command): void {
  const bench = withRecipe(
    command(
      program,
      "bench",
      "measure the UF2 on an emulated RP2040",
      "bench --runtime pico.uf2 --bootrom bootrom.bin --profile",
      async () => (await import("../bench")).bench,
    ),
  )
  withHardAndFast(bench)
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
      new Option("--run <kind>", "the kind of run")
        .choices(["play", "long", "update", "power-cuts", "simulator"])
        .default("play"),
    )
    .option("--seconds <number>", "emulated seconds of the game", number(1, 3600), 75)
    .option("--ghosts <name>", "the ghosts' brain (default: the first --brain, or arcade)")
    .option("--temper <name>", "the ghosts' temper")
    .option("--tour", "change the maze every two levels")
    .addOption(speedOption())
    .option("--level <number>", "the level to start on", number(1, 1000), 1)
    .option("--seed <number>", "the bot's seed", seed, 1)
    .option("--coach", "play with the coach on")
    .option("--versus", "play versus, through both sticks of a board that has two")
    .addOption(
      new Option("--practice", "practise a level of the arcade game, by its pattern").conflicts([
        "from",
        "ghosts",
        "brain",
        "maze",
        "temper",
        "hard",
        "fast",
        "tour",
        "speed",
        "versus",
      ]),
    )
    .option("--profile", "also show the time by script function")
    .option("--no-stock", "do not also measure DeviceScript's own display driver")
    .option("--screenshot <file>", "where to save the panel's last picture", "bench.png")

  withRecipe(
    command(
      program,
      "soak",
      "test the firmware with hours of random input, in the VM",
      "soak --hours 8",
      async () => (await import("../soak")).soakTest,
    ),
  )
    .option("--hours <number>", "hours of game time", number(0.01, 1000, "any"), 8)
    .option("--seed <number>", "the same seed gives the same run", seed, 1)
}
