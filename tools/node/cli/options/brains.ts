import { Command } from "commander"
import { TRAINING_MOVES } from "../../../course/training-plan"
import { command, fromOption, number, withGameChoices } from "../command-parts"
import { withHardAndFast } from "./rule-changes"

export function addBrainCommands(program: Command): void {
  const trace = withGameChoices(
    command(
      program,
      "trace <file>",
      "print every frame of a .stick file as CSV",
      "trace game.stick --ghosts team --seed 7",
      async () => (await import("../trace")).trace,
    ),
  )
  withHardAndFast(trace).option(
    "--tour <mazes>",
    "the mazes that follow the first, as files or built-in names with commas between",
    (list) => list.split(",").filter(Boolean),
  )

  const brain = program
    .command("brain")
    .description("write a ghost brain of your own")
    .addHelpText("after", "\nExample:\n  dotcade brain new > mine.ts")
  command(
    brain,
    "new",
    "print a short brain to start from",
    "brain new > mine.ts",
    async () => (await import("../brain")).printStarter,
  )
  command(
    brain,
    "check <file>",
    "say whether a brain fits a board, and if not, what to change",
    "brain check mine.ts --board cyd",
    async () => (await import("../brain")).checkBrain,
  )
    .addOption(fromOption())
    .option("--board <name>", "a board from `dotcade boards`, or your own .json file")

  command(
    program,
    "train <file>",
    "train a bot that learns, and write its new weights into its file",
    "train learner.ts --from-zero",
    async () => (await import("../train")).trainFile,
  )
    .option("--moves <number>", "how many moves to learn from", number(1, 10_000_000), TRAINING_MOVES)
    .option("--from-zero", "start with every weight at 0, and not with those in the file")
}
