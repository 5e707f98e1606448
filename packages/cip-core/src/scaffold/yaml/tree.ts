/** A YAML value with its aliases resolved. A scalar keeps its `text` as typed, so `1.0` stays "1.0". */
export type Tree = ScalarTree | ListTree | MapTree;

interface Placed {
  readonly line: number | undefined;
  /** Whether it has an anchor, and so may be there only for others to refer to. */
  readonly anchored?: boolean;
}

export interface ScalarTree extends Placed {
  readonly kind: "scalar";
  readonly text: string;
  readonly value: unknown;
}

export interface ListTree extends Placed {
  readonly kind: "list";
  readonly items: readonly Tree[];
}

export interface MapTree extends Placed {
  readonly kind: "map";
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string;
  readonly line: number | undefined;
  readonly value: Tree;
}

export function isEmpty(tree: Tree): boolean {
  if (tree.kind === "scalar") return tree.text.trim() === "";
  return (tree.kind === "list" ? tree.items : tree.entries).length === 0;
}

/** The tree as ordinary values. */
export function toValue(tree: Tree): unknown {
  if (tree.kind === "scalar") return tree.value;
  if (tree.kind === "list") return tree.items.map(toValue);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, toValue(value)]));
}

/** The tree as one line of prose: `{ Check: [a, b] }` is "Check: a, b". */
export function toText(tree: Tree): string {
  if (tree.kind === "scalar") return tree.text.trim();
  if (tree.kind === "list") return tree.items.map(toText).filter(Boolean).join(", ");
  return tree.entries.map(({ key, value }) => `${key}: ${toText(value)}`.trim()).join("; ");
}

/** Whether a key such as `x-shared` is there only for aliases to refer to. */
export function isAnchorHolder({ key, value }: Entry): boolean {
  return value.anchored === true && /^(x-|[_.])/.test(key);
}

/** What a list's item is called by: its `name`, if it has one. */
export function nameOf(item: Tree): string | undefined {
  const entry = item.kind === "map" ? item.entries.find(({ key }) => key === "name") : undefined;
  return entry && toText(entry.value);
}

/** The line of the deepest part of `path` that exists. A step is a key, or the name or text of a list's item. */
export function lineOf(tree: Tree, ...path: readonly string[]): number | undefined {
  const [step, ...rest] = path;
  const entry = tree.kind === "scalar" || step === undefined ? undefined : stepsOf(tree).get(step);
  if (!entry) return tree.line;
  return rest.length === 0 ? entry.line : lineOf(entry.value, ...rest);
}

/** Every item of a long list may have a problem, so a list is indexed once and not searched for each. */
const steps = new WeakMap<Tree, ReadonlyMap<string, Entry>>();

function stepsOf(tree: ListTree | MapTree): ReadonlyMap<string, Entry> {
  const known = steps.get(tree);
  if (known) return known;
  const entries =
    tree.kind === "map"
      ? tree.entries
      : tree.items.map((item) => ({ key: nameOf(item) ?? toText(item), line: item.line, value: item }));
  // Reversed, so that the first of two alike is kept.
  const index = new Map(entries.map((entry) => [entry.key, entry] as const).reverse());
  steps.set(tree, index);
  return index;
}
