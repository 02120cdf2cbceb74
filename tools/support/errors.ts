/** A fault in what the user gave us. The command prints its message as one line and exits 1. */
export class UserError extends Error {}

/** Lines and columns count from 1. */
export function errorAt(source: string, line: number, column: number, cause: string): UserError {
  return new UserError(`${source}: line ${line}, column ${column}: ${cause}`)
}

/** Users' text, made safe to show on one line of a terminal. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text)
}
