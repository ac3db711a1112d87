/** A binary heap. `before` must be a strict total order, or equal runs would not repeat. */
export class Heap<Item> {
  private readonly items: Item[] = [];

  constructor(private readonly before: (item: Item, other: Item) => boolean) {}

  get size(): number {
    return this.items.length;
  }

  /** Only while `size` is above 0. */
  get first(): Item {
    return this.items[0];
  }

  add(item: Item): void {
    const { items } = this;
    let hole = items.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.before(item, items[parent])) break;
      items[hole] = items[parent];
      hole = parent;
    }
    items[hole] = item;
  }

  removeFirst(): void {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && this.before(items[child + 1], items[child])) child++;
      if (!this.before(items[child], last)) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = last;
  }
}
