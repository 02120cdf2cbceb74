/** Writes values as DeviceScript source. Bytes become `hex` literals, which stay in flash and cost no heap. */
export function literal(value: unknown): string {
  if (value instanceof Uint8Array) return `hex\`${Buffer.from(value).toString("hex")}\``
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`
  if (typeof value !== "object" || value === null) return JSON.stringify(value)
  return `{ ${Object.entries(value)
    .map(([key, field]) => `${key}: ${literal(field)}`)
    .join(", ")} }`
}

export function constants(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${literal(value)}\n`)
    .join("")
}

export function enumeration(name: string, members: [string, number][]): string {
  return `export enum ${name} { ${members.map(([member, value]) => `${member} = ${value}`).join(", ")} }\n`
}

/** Numbers distinct things in the order that they first appear. */
export class Pool<Item> {
  readonly items: Item[] = []
  private readonly numbers = new Map<string, number>()

  add(item: Item): number {
    const key = literal(item)
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1)
    return this.numbers.get(key)!
  }
}

/** A function that builds one of the values on demand, so that the others take no heap. */
export function chooser(name: string, type: string, values: unknown[]): string {
  const cases = values.map((value, index) => `  if (index === ${index}) return ${literal(value)}\n`)
  return `export function ${name}(index: number): ${type} {\n${cases.join("")}  throw new RangeError("${name}")\n}\n`
}
