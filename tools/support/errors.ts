/** A fault in what the user gave us. The command prints its message and exits 1. */
export class UserError extends Error {}

/** Something wrong in a file. Lines and columns count from 1. */
export interface Fault {
  file: string
  line?: number
  column?: number
  message: string
  /** Further lines that show how to mend it. */
  advice?: string
}

const MOST_SHOWN_FOR_A_FILE = 20

export function describeFault({ file, line, column, message }: Fault): string {
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ")
  return [file, place, message].filter(Boolean).join(": ")
}

function describeFaults(faults: Fault[]): string {
  const files = [...new Set(faults.map(({ file }) => file))]
  const linesFor = (own: Fault[]): string[] => [
    ...own.slice(0, MOST_SHOWN_FOR_A_FILE).map(describeFault),
    ...(own.length > MOST_SHOWN_FOR_A_FILE ? [`and ${own.length - MOST_SHOWN_FOR_A_FILE} more`] : []),
    ...own.flatMap(({ advice }) => advice ?? []),
  ]
  return files.flatMap((name) => linesFor(faults.filter(({ file }) => file === name))).join("\n")
}

/** It keeps each fault's place as well as its words, so that an editor can point at it. */
export class FileError extends UserError {
  constructor(readonly faults: Fault[]) {
    super(describeFaults(faults))
  }
}

export function errorAt(file: string, line: number, column: number, message: string): FileError {
  return new FileError([{ file, line, column, message }])
}

/** Collects what is wrong with some files, so that it can all be shown at once. */
export class Findings {
  readonly faults: Fault[] = []
  /** These do not stop a build. */
  readonly warnings: Fault[] = []

  /** Runs a reader that throws. If it does, the faults are collected and the result is undefined. */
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

/** For a file that should have no faults, such as one of Dotcade's own. */
export function withoutFaults<Value>(read: (findings: Findings) => Value): Value {
  const findings = new Findings()
  const value = read(findings)
  findings.throwAnyFaults()
  return value
}

/** Users' text, made safe to show on one line of a terminal. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text)
}
