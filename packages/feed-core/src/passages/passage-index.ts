import { fold, STOP_WORDS, stemOf } from "@cip-feed/text";
import MiniSearch from "minisearch";
import { type Passage, PLACE_FIELDS } from "./passage.js";

interface Entry {
  readonly id: number;
  readonly text: string;
  readonly context: string;
}

/** A passage's own words say more about it than its headings do. */
const BOOST = { text: 2 };
/** A number with its separators, a character of a script without spaces, or a word. */
const WORD = /\d+(?:[.,]\d+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+/gu;

/** Finds passages by their words and figures. The index is built at the first search. */
export class PassageIndex {
  readonly passages: readonly Passage[];
  #index: MiniSearch<Entry> | undefined;

  constructor(passages: readonly Passage[]) {
    this.passages = passages;
  }

  /** The passages that fit `text` best, best first. A passage that shares no word with it is never given. */
  search(text: string, limit = 5): Passage[] {
    this.#index ??= indexOf(this.passages);
    const results = this.#index.search([...new Set(wordsOf(text))].join(" "), { boost: BOOST });
    return results.slice(0, limit).map(({ id }) => this.passages[id] as Passage);
  }
}

function indexOf(passages: readonly Passage[]): MiniSearch<Entry> {
  const index = new MiniSearch<Entry>({ fields: ["text", "context"], tokenize: wordsOf, processTerm: termOf });
  for (const [id, { fields, provenance }] of passages.entries()) {
    const { title = "", headings = [] } = provenance.passage;
    const values = Object.entries(fields).flatMap(([key, value]) => (PLACE_FIELDS.has(key) ? [] : [value]));
    const headers = Object.values(provenance.measures ?? {}).map(({ of }) => of);
    index.add({ id, text: values.join(" "), context: [title, ...headings, ...headers].join(" ") });
  }
  return index;
}

function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

function termOf(word: string): string | undefined {
  if (/^\d/.test(word)) return word.replaceAll(",", "").replace(/\.0+$/, "");
  return STOP_WORDS.has(word) ? undefined : stemOf(word);
}
