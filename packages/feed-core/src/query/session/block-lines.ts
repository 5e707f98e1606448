import type { Evidence } from "../../document/model.js";
import type { EvidenceInput } from "../../feed-document.js";

/** What could end a value or a line, or pass for an id, a reference or a tag. */
const NEEDS_QUOTES = /[;"<\p{Cc}\u2028\u2029]|\[[EC]\d|\{\{|\}\}|^$/u;

/** A text of the data as a model is shown it, so that it stays one value on one line. */
export function asValue(text: string, also?: RegExp): string {
  if (!NEEDS_QUOTES.test(text) && !also?.test(text)) return text;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/<(?=[/!?a-z])|[\x7f-\x9f\u2028\u2029]/gi, escaped);
}

/** A block on one line. A query's head names its table. The note of a block that code made only repeats its keys. */
export function blockLine({ id = "E000", fields, note, provenance }: EvidenceInput): string {
  const pairs = Object.entries(fields).map(([key, value]) => `${asValue(key)}: ${asValue(String(value))}`);
  const table = provenance?.call?.tool === "query" && provenance.table ? `(${asValue(provenance.table)}) ` : "";
  return `[${id}] ${table}${[...pairs, ...(note && !provenance ? [`note: ${asValue(note)}`] : [])].join("; ")}`;
}

export function blockLines(blocks: readonly Evidence[]): string {
  return blocks.map(blockLine).join("\n");
}

/** The id of each block in some lines. */
export function idsOfLines(text: string): string[] {
  return text.match(/(?<=^\[)E\d{3,4}(?=\] )/gm) ?? [];
}

/** The characters that a line takes within a JSON string, with its line break. */
export function sizeOfLine(line: string): number {
  return JSON.stringify(line).length;
}

/** An id may have one digit more than the one that stands in for it. */
export function sizeOfBlock(block: EvidenceInput): number {
  return sizeOfLine(blockLine(block)) + 1;
}

export function sizeOfBlocks(blocks: readonly EvidenceInput[]): number {
  return blocks.reduce((size, block) => size + sizeOfBlock(block), 0);
}

/** As many of some items as fit, in their order. One that is too large keeps no smaller one out. */
export function thatFit<Item>(items: readonly Item[], room: number, sizeOf: (item: Item) => number): Item[] {
  let left = room;
  return items.filter((item) => {
    const size = left > 0 ? sizeOf(item) : Infinity;
    if (size <= left) left -= size;
    else return false;
    return true;
  });
}
