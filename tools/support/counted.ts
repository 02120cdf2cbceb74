/** Returns a number with its noun, such as "1 turn" or "2 turns". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`
}
