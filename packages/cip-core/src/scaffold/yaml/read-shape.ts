import * as z from "zod";
import type { ProblemList } from "../problem.js";
import { choices } from "../spelling.js";
import { type Entry, isEmpty, type MapTree, nameOf, type Tree, toText, toValue } from "./tree.js";

/** A key that the schema does not have, with the mapping that holds it. */
export interface StrayKey {
  readonly entry: Entry;
  readonly parent: MapTree;
  readonly path: string;
  readonly known: readonly string[];
  /** Whether the schema keeps such keys. */
  readonly kept: boolean;
}

/** Where problems go, and who judges the keys that the schema lacks. */
export interface Reading {
  readonly problems: ProblemList;
  readonly onStrayKey: (stray: StrayKey) => void;
}

const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);
/** What a list's items start with where YAML does not see a list: "-item", or a word processor's bullet. */
const FALSE_BULLET = /^(?:[•◦▪·–—]|-[^\d.-])/;
/** Lists of single words, which people also type on one line: `keywords: rent, bills`. */
const COMMA_LISTS: ReadonlySet<string> = new Set([
  "tools",
  "keywords",
  "tags",
  "format_options",
  "private_fields",
  "personal_data",
]);

/**
 * Reads a tree as the schema's type, allowing for the ways in which people type YAML. After an error it gives as
 * much as could be read, so that a linter can go on.
 */
export function readShape<Schema extends z.ZodObject>(
  schema: Schema,
  tree: Tree,
  reading: Reading,
): z.infer<Schema> | undefined {
  if (tree.kind !== "map") {
    const found = isEmpty(tree) ? "This is empty" : "This is not a mapping";
    reading.problems.error(
      "invalid_value",
      `${found}. It needs keys such as ${Object.keys(schema.shape).slice(0, 3).join(", ")}.`,
      tree.line,
    );
    return undefined;
  }
  return readObject(schema, tree, "", reading) as z.infer<Schema>;
}

function read(schema: z.core.$ZodType, tree: Tree, path: string, reading: Reading): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    return isEmpty(tree) ? undefined : read(schema.unwrap(), tree, path, reading);
  }
  if (schema instanceof z.ZodObject) return readObject(schema, asMap(tree, schema, path, reading), path, reading);
  if (schema instanceof z.ZodArray) return readList(schema.element, tree, path, reading);
  if (schema instanceof z.ZodRecord) return readRecord(schema.valueType, tree, path, reading);
  const text = readText(tree, path, reading);
  if (schema instanceof z.ZodBoolean) {
    const flag = BOOLEANS.get(text.toLowerCase());
    if (flag === undefined) reading.problems.error("invalid_value", `${path} must be true or false.`, tree.line);
    return flag;
  }
  if (schema instanceof z.ZodEnum && !schema.safeParse(text).success) {
    const message = `${path} cannot be "${text}". ${choices(text, schema.options.map(String))}`;
    reading.problems.error("invalid_value", message, tree.line);
  }
  return text;
}

function readObject(schema: z.ZodObject, tree: MapTree, path: string, reading: Reading): object {
  const shape = new Map<string, z.ZodType>(Object.entries(schema.shape));
  const known = [...shape.keys()];
  const kept = schema.def.catchall instanceof z.ZodUnknown;
  const values = new Map<string, unknown>();
  for (const entry of tree.entries) {
    const field = shape.get(entry.key);
    if (!field) reading.onStrayKey({ entry, parent: tree, path, known, kept });
    if (field) values.set(entry.key, read(field, entry.value, path ? `${path}.${entry.key}` : entry.key, reading));
    else if (kept) values.set(entry.key, toValue(entry.value));
  }
  for (const [key, field] of shape) {
    if (field instanceof z.ZodOptional || (values.get(key) ?? "") !== "") continue;
    const line = tree.entries.find((entry) => entry.key === key)?.line ?? tree.line;
    reading.problems.error("missing_key", `"${key}" is required${path && ` in ${path}`}. Give it a value.`, line);
  }
  return Object.fromEntries(values);
}

/** A section that names its main key in `shorthand` may be given as that key's value alone. */
function asMap(tree: Tree, schema: z.ZodObject, path: string, { problems }: Reading): MapTree {
  if (tree.kind === "map") return tree;
  const { line } = tree;
  const key = shorthands.get(schema)?.key;
  if (key) return { kind: "map", line, entries: [{ key, line, value: tree }] };
  const message = `${path} must be a mapping, with keys such as ${Object.keys(schema.shape).join(", ")}.`;
  problems.error("invalid_value", message, line);
  return { kind: "map", line, entries: [] };
}

/** The sections that may be given as the value of one of their keys: `reasoning_framework: [a, b]`. */
export const shorthands: z.core.$ZodRegistry<{ key: string }> = z.registry<{ key: string }>();

function readList(element: z.core.$ZodType, tree: Tree, path: string, reading: Reading): unknown[] {
  const ofText = !(element instanceof z.ZodObject);
  if (tree.kind === "scalar" && FALSE_BULLET.test(tree.text)) {
    const message = `${path} is read as one text. Start each item with a hyphen and a space.`;
    reading.problems.error("invalid_value", message, tree.line);
  }
  return itemsOf(tree, path, ofText).flatMap((item) => {
    if (item.kind === "list") return readList(element, item, path, reading);
    const name = ofText ? undefined : nameOf(item);
    if (!isEmpty(item)) return [read(element, item, name ? `${path}.${name}` : path, reading)];
    reading.problems.warn("empty_item", `${path} has an empty item. Fill it in or remove it.`, item.line);
    return [];
  });
}

function itemsOf(tree: Tree, path: string, ofText: boolean): readonly Tree[] {
  if (tree.kind === "list") return tree.items;
  if (isEmpty(tree)) return [];
  if (tree.kind === "map")
    return ofText ? tree.entries.map((entry) => ({ ...tree, line: entry.line, entries: [entry] })) : [tree];
  if (!COMMA_LISTS.has(path.slice(path.lastIndexOf(".") + 1))) return [tree];
  return tree.text
    .split(/[,，、،\n]/)
    .filter((text) => text.trim())
    .map((text) => ({ ...tree, text }));
}

function readRecord(valueType: z.core.$ZodType, tree: Tree, path: string, reading: Reading): object {
  const entries = (tree.kind === "list" ? tree.items : [tree]).flatMap((part) => {
    if (part.kind === "map") return part.entries;
    reading.problems.error("invalid_value", `${path} must map names to values, as in "name: value".`, part.line);
    return [];
  });
  const values = new Map<string, unknown>();
  for (const { key, value, line } of entries) {
    if (values.has(key)) reading.problems.error("duplicate_key", `"${key}" is given twice in ${path}.`, line);
    values.set(key, read(valueType, value, `${path}.${key}`, reading));
  }
  return Object.fromEntries(values);
}

function readText(tree: Tree, path: string, { problems }: Reading): string {
  // "- Check: income" is a mapping to YAML, and plain text to its author.
  const isPlain =
    tree.kind === "scalar" ||
    (tree.kind === "map" && tree.entries.length === 1 && tree.entries[0]?.value.kind === "scalar");
  const text = toText(tree);
  if (!isPlain)
    problems.warn(
      "read_as_text",
      `${path} holds a nested value, which reads "${text.slice(0, 60)}". Put a text in quotes.`,
      tree.line,
    );
  return text;
}
