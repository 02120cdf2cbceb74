/** An error in the user's input. The command prints its message, with no stack trace, and exits with 1. */
export class UserError extends Error {}

/** The faults that the page has words or a button of its own for. */
export type FaultKind =
  | "open space"
  | "no house"
  | "two doors"
  | "unknown mark"
  | "wide start"
  | "wide fruit"
  | "unreachable"
  | "one-ended tunnel"
  | "upright tunnel"
  | "no dots"
  | "no start"
  | "hero partly drawn"
  | "empty picture"
  | "no ghost colour"
  | "slow picture"

/**
 * Something that is wrong in a file. The terminal and the page each put it in words from these fields.
 * Lines and columns are numbered from 1.
 */
export interface Fault {
  file: string
  line?: number
  column?: number
  /** The field of a JSON file, such as "game.lives". */
  field?: string
  /** The tile of a maze, counted from 0 at the top left of its file. */
  tile?: { x: number; y: number }
  /** The names of the pictures that it is about. */
  pictures?: string[]
  kind?: FaultKind
  cause: string
  /** What to do about it. */
  remedy?: string
  /** Lines that would mend it, in place of as many from `line` on. */
  repair?: { line: number; lines: string[] }
}

const MAX_SHOWN_FOR_A_FILE = 20

/** Says what is wrong and what to do, but not where. */
export function explainFault({ field, cause, remedy }: Fault): string {
  const joint = remedy && /^\p{Lu}/u.test(remedy) ? ". " : "; "
  return (field ? `${field}: ` : "") + (remedy ? cause + joint + remedy : cause)
}

export function describeFault(fault: Fault): string {
  const { file, line, column } = fault
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ")
  return [file, place, explainFault(fault)].filter(Boolean).join(": ")
}

export function describeRepair({ line, lines }: Required<Fault>["repair"]): string {
  const which = lines.length === 1 ? `line ${line}` : `lines ${line} to ${line + lines.length - 1}`
  return [`One way to mend it is to replace ${which} with:`, ...lines].join("\n")
}

function describeFaults(faults: Fault[]): string {
  const files = [...new Set(faults.map(({ file }) => file))]
  const linesFor = (own: Fault[]): string[] => [
    ...own.slice(0, MAX_SHOWN_FOR_A_FILE).map(describeFault),
    ...(own.length > MAX_SHOWN_FOR_A_FILE ? [`and ${own.length - MAX_SHOWN_FOR_A_FILE} more`] : []),
    ...own.flatMap(({ repair }) => (repair ? describeRepair(repair) : [])),
  ]
  return files.flatMap((name) => linesFor(faults.filter(({ file }) => file === name))).join("\n")
}

/** An error that keeps each fault's position as well as its message, so that an editor can point at it. */
export class FileError extends UserError {
  /** `summary` is a last line for the message, about all of the faults. */
  constructor(
    readonly faults: Fault[],
    summary?: string,
  ) {
    super([describeFaults(faults), summary].filter(Boolean).join("\n"))
  }
}

export function errorAt(
  file: string,
  line: number,
  column: number,
  cause: string,
  remedy?: string,
): FileError {
  return new FileError([{ file, line, column, cause, remedy }])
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
        ...(error instanceof FileError ? error.faults : [{ file, line, cause: error.message }]),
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
