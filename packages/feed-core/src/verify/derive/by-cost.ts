/**
 * A copy in order of cost, with ties as they were. The lists are short and nearly in order, where this insertion sort
 * takes a fraction of the time of `toSorted`.
 */
export function byCost<T extends { readonly cost: number }>(items: readonly T[]): T[] {
  const sorted = items.slice();
  for (let next = 1; next < sorted.length; next++) {
    const item = sorted[next] as T;
    let at = next;
    for (; at > 0 && (sorted[at - 1] as T).cost > item.cost; at--) sorted[at] = sorted[at - 1] as T;
    sorted[at] = item;
  }
  return sorted;
}
