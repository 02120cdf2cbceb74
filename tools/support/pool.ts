/** JSON would do for bytes too, but takes many times longer. */
function keyOf(item: unknown): string {
  return item instanceof Buffer ? item.toString("latin1") : JSON.stringify(item)
}

/** Numbers distinct things in the order that they first appear. */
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
