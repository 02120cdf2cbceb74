/** Reads and changes single fields of a JSON file, and leaves its comments and layout as they are. */
import { evaluate, MemberNode, ObjectNode, parse, tokenize, ValueNode } from "@humanwhocodes/momoa"

const DIALECT = { mode: "json5" } as const

function rootOf(text: string): ValueNode {
  return parse(text, DIALECT).body
}

function memberOf(node: ValueNode | undefined, key: string): MemberNode | undefined {
  if (node?.type !== "Object") return undefined
  return node.members.find(({ name }) => (name.type === "String" ? name.value : name.name) === key)
}

function memberAt(text: string, path: string[]): MemberNode | undefined {
  const parent = path.length > 1 ? memberAt(text, path.slice(0, -1))?.value : rootOf(text)
  return memberOf(parent, path.at(-1)!)
}

/** Whether the other functions here can work on it. An empty text stands for a file that is not there yet. */
export function isEditable(text: string): boolean {
  try {
    return !text || rootOf(text).type === "Object"
  } catch {
    return false
  }
}

export function fieldOf(text: string, path: string[]): unknown {
  const member = text && isEditable(text) && memberAt(text, path)
  return member ? evaluate(member.value) : undefined
}

/** On one line, spaced as people write it. */
function written(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, " ")
}

/** Where the comma that follows a member stands, if one does. */
function commaAfter(text: string, { loc }: MemberNode): number | undefined {
  const next = tokenize(text, DIALECT).find(
    (token) => token.loc.start.offset >= loc.end.offset && !token.type.endsWith("Comment"),
  )
  return next?.type === "Comma" ? next.loc.start.offset : undefined
}

function withMemberAdded(text: string, { loc, members }: ObjectNode, member: string): string {
  const [last, close] = [members.at(-1), loc.end.offset - 1]
  const at = text.slice(0, close).trimEnd().length
  const [, indent] = /\n([ \t]*)$/.exec(text.slice(at, close)) ?? []
  const added = indent === undefined ? ` ${member} ` : `\n${indent}  ${member}\n${indent}`
  const commaAt = last && commaAfter(text, last) === undefined ? last.loc.end.offset : undefined
  const head = commaAt ? `${text.slice(0, commaAt)},${text.slice(commaAt, at)}` : text.slice(0, at)
  return head + added + text.slice(close)
}

export function withField(given: string, path: string[], value: unknown): string {
  const text = given || "{\n}\n"
  const old = memberAt(text, path)?.value.loc
  if (old) return text.slice(0, old.start.offset) + written(value) + text.slice(old.end.offset)
  const [parentPath, key] = [path.slice(0, -1), path.at(-1)!]
  const parent = parentPath.length ? memberAt(text, parentPath)?.value : rootOf(text)
  return parent?.type === "Object"
    ? withMemberAdded(text, parent, `${JSON.stringify(key)}: ${written(value)}`)
    : withField(text, parentPath, { [key]: value })
}

export function withoutField(text: string, path: string[]): string {
  const member = text && memberAt(text, path)
  if (!member) return text
  const [{ start, end }, comma] = [member.loc, commaAfter(text, member)]
  const tail =
    comma === undefined ? text.slice(end.offset) : text.slice(end.offset, comma) + text.slice(comma + 1)
  const head = text.slice(0, start.offset)
  return (tail.startsWith("\n") ? head.replace(/\n[ \t]*$/, "") : head) + tail
}
