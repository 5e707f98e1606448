/** Keeps the first few of many items in an order, without sorting them all. Ties keep the order of arrival. */
export class FirstFew<Item> {
  readonly #limit: number;
  readonly #compare: (a: Item, b: Item) => number;
  #items: Item[] = [];
  #last: Item | undefined;

  constructor(limit: number, compare: (a: Item, b: Item) => number) {
    this.#limit = limit;
    this.#compare = compare;
  }

  add(item: Item): void {
    if (this.#last !== undefined && this.#compare(item, this.#last) >= 0) return;
    if (this.#items.push(item) > 2 * this.#limit + 64) this.#last = this.items().at(-1);
  }

  items(): Item[] {
    this.#items = this.#items.sort(this.#compare).slice(0, this.#limit);
    return this.#items;
  }
}

/** Compares two numbers or two texts. NaN, which stands for an empty cell, comes last in either direction. */
export function compareValues(a: number | string, b: number | string, descending: boolean): number {
  if (a < b) return descending ? 1 : -1;
  if (a > b) return descending ? -1 : 1;
  return Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}
