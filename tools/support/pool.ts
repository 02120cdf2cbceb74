/** Numbers distinct things in the order that they first appear. */
export class Pool<Item> {
  readonly items: Item[] = []
  private readonly numbers = new Map<string, number>()

  add(item: Item): number {
    const key = JSON.stringify(item)
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1)
    return this.numbers.get(key)!
  }
}
