/** An error in the user's input. The command prints its message, with no stack trace, and exits with 1. */
export class UserError extends Error {}

/** Something that is wrong in a file. Lines and columns are numbered from 1. */
export interface Fault {
  file: string
  line?: number
  column?: number
  message: string
  /** Extra lines that show how to correct it. */
  advice?: string
}

const MAX_SHOWN_FOR_A_FILE = 20

export function describeFault({ file, line, column, message }: Fault): string {
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ")
  return [file, place, message].filter(Boolean).join(": ")
}

function describeFaults(faults: Fault[]): string {
  const files = [...new Set(faults.map(({ file }) => file))]
  const linesFor = (own: Fault[]): string[] => [
    ...own.slice(0, MAX_SHOWN_FOR_A_FILE).map(describeFault),
    ...(own.length > MAX_SHOWN_FOR_A_FILE ? [`and ${own.length - MAX_SHOWN_FOR_A_FILE} more`] : []),
    ...own.flatMap(({ advice }) => advice ?? []),
  ]
  return files.flatMap((name) => linesFor(faults.filter(({ file }) => file === name))).join("\n")
}

/** An error that keeps each fault's position as well as its message, so that an editor can point at it. */
export class FileError extends UserError {
  constructor(readonly faults: Fault[]) {
    super(describeFaults(faults))
  }
}

export function errorAt(file: string, line: number, column: number, message: string): FileError {
  return new FileError([{ file, line, column, message }])
}

/** Collects the faults in some files, so that they can all be shown at once. */
export class Findings {
  readonly faults: Fault[] = []
  /** Warnings do not stop a build. */
  readonly warnings: Fault[] = []

  /** Runs a reader. If it throws a UserError, its faults are collected and the result is undefined. */
  attempt<Value>(file: string, read: () => Value, line?: number): Value | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      this.faults.push(
        ...(error instanceof FileError ? error.faults : [{ file, line, message: error.message }]),
      )
      return undefined
    }
  }

  throwAnyFaults(): void {
    if (this.faults.length) throw new FileError(this.faults)
  }
}

/**
 * Runs a reader on a file that should have no faults, such as one of Dotcade's own, and throws if it has any.
 */
export function withoutFaults<Value>(read: (findings: Findings) => Value): Value {
  const findings = new Findings()
  const value = read(findings)
  findings.throwAnyFaults()
  return value
}

/** Quotes a user's text, making it safe to print on one line of a terminal. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text)
}
