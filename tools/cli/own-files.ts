import { statSync } from "node:fs"
import { UserError } from "../support/errors"

/** Writing over a file that the command reads would lose it. */
export function refuseToOverwrite(output: string, ...inputs: (string | undefined)[]): void {
  const target = statSync(output, { throwIfNoEntry: false })
  for (const input of inputs) {
    const source = input === undefined ? undefined : statSync(input, { throwIfNoEntry: false })
    if (target && source && target.ino === source.ino && target.dev === source.dev) {
      throw new UserError(`${output} is one of this command's inputs; choose another name for the output`)
    }
  }
}
