/** JSON would work for a Buffer too, but is many times slower. */
function keyOf(item: unknown): string {
  return item instanceof Buffer ? item.toString("latin1") : JSON.stringify(item)
}

/** Gives each distinct item a number, in the order in which they are first added. */
export class Pool<Item> {
  readonly items: Item[] = []
  private readonly numbers = new Map<string, number>()

  has(item: Item): boolean {
    return this.numbers.has(keyOf(item))
  }

  add(item: Item): number {
    const key = keyOf(item)
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1)
    return this.numbers.get(key)!
  }
}
