import type { Fault } from "../../../support/errors"

/** The sandbox words its errors as "path: line 3: cause". An editor needs the line apart. */
export function faultOfMessage(file: string, whole: string): Fault {
  const rest = whole.startsWith(`${file}: `) ? whole.slice(file.length + 2) : whole
  const [, line, message] = /^(?:line (\d+): )?(.*)$/s.exec(rest)!
  return { file, line: line ? Number(line) : undefined, message }
}
