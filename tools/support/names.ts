import { quoted, UserError } from "./errors"

export function indexOfName(kind: string, name: string, names: string[]): number {
  const index = names.indexOf(name)
  if (index < 0) throw new UserError(`no ${kind} called ${quoted(name)}; choose from ${names.join(", ")}`)
  return index
}
