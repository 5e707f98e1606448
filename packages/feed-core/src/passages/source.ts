import { isRecord } from "../document/shapes.js";
import { FeedError } from "../errors.js";

/** A document or a retrieved passage, with the names that a citation may know it by. */
export interface NamedSource {
  /** Markdown or plain text. A form feed ends a page. */
  readonly text: string;
  readonly id?: string | number;
  readonly title?: string;
  readonly url?: string;
}

/** A text to check answers against. */
export type Source = string | NamedSource;

export type CheckedSource = NamedSource & { readonly id?: string };

/** What the sources of one call may have together. Memory goes by the count of lines and sentences. */
const MAX_LENGTH = 32 * 2 ** 20;
const MAX_PIECES = 500_000;
const PIECE_END = /[\n\f。]|\r(?!\n)|[.!?] /g;

/** The sources in one form. Other keys of an object, such as a retriever's score, are passed over. */
export function checkedSources(sources: readonly Source[]): CheckedSource[] {
  if (!Array.isArray(sources)) {
    throw new FeedError("invalid_source", "The sources must be a list of texts, or of objects with a `text`.");
  }
  const checked = sources.map((source, index) => checkedSource(source, index + 1));
  const texts = checked.map(({ text }) => text);
  if (texts.reduce((length, text) => length + text.length, 0) <= MAX_LENGTH && !hasTooManyPieces(texts)) return checked;
  const limit = "32 MiB of text, or 500,000 lines and sentences";
  throw new FeedError("source_too_large", `The sources are over the limit of ${limit}. Pass fewer at a time.`);
}

function hasTooManyPieces(texts: readonly string[]): boolean {
  let count = 0;
  for (const text of texts) for (const _ of text.matchAll(PIECE_END)) if (++count > MAX_PIECES) return true;
  return false;
}

function checkedSource(source: unknown, position: number): CheckedSource {
  if (typeof source === "string") return { text: source };
  if (!isRecord(source) || typeof source.text !== "string") {
    throw new FeedError("invalid_source", `Source ${position} must be a text, or an object whose \`text\` is one.`);
  }
  const names = (["id", "title", "url"] as const).flatMap((key) => {
    const name = source[key] ?? "";
    if (typeof name !== "string" && typeof name !== "number") {
      throw new FeedError("invalid_source", `The \`${key}\` of source ${position} must be a text.`);
    }
    return name === "" ? [] : [[key, String(name).trim()]];
  });
  return { text: source.text, ...Object.fromEntries(names) };
}
