import { flatMap } from "@cip-feed/text";
import type { Statement } from "../claim.js";
import type { Block, Source } from "../evidence/model.js";
import { once } from "../memo.js";
import { MAX_CANDIDATES } from "../support/values.js";
import { isPassage } from "./passage-fit.js";

const QUOTATION =
  /(?<!\w)"[^"\n]{2,1000}"|“[^“”\n]{2,1000}”|„[^„“”\n]{2,1000}[“”]|«[^«»\n]{2,1000}»|「[^「」\n]{2,1000}」/g;
const OMISSION = /\.{3}|…|\[[^\]]{0,40}\]|\uE000+|\uE001+/;
const MAX_SENTENCES = 4;
const NOT_A_WORD = /[^\p{L}\p{N}]+/gu;

/** Words in quotation marks. */
export interface Quotation {
  readonly start: number;
  readonly end: number;
  /** It is set off with `>`, as a note of the answer's own may be too. */
  readonly isBlock: boolean;
  /** Its first token. */
  readonly from: number;
  readonly terms: readonly string[];
  /** Where it stands in the evidence, apart from case, punctuation and marked omissions. */
  readonly source: Source | undefined;
  isIn(text: string): boolean;
}

const plainTexts = new WeakMap<Block, readonly (readonly [Source, string])[]>();

export const quotationsIn = once((statement: Statement): readonly Quotation[] => {
  const { text } = statement.wording;
  const isBlockQuote = statement.sentence.line.quoted && statement.sentence.leadIn?.endsInColon;
  if (!/["“„«「]/.test(text))
    return isBlockQuote ? [read(statement, -1, ` ${text.replace(/[—–].{0,60}$|[\s.\uE000]{1,80}$/, "")} `)].flat() : [];
  return flatMap([...text.matchAll(QUOTATION)], (match) => read(statement, match.index, match[0]));
});

function read({ wording, cited, grounds }: Statement, start: number, quoted: string): Quotation | [] {
  const end = start + quoted.length;
  const words = wording.tokens.flatMap((token, at) =>
    token.start > start && token.end < end && token.kind === "word" ? at : [],
  );
  const [from] = words;
  if (from === undefined || words.length < 2) return [];
  const parts = quoted.slice(1, -1).split(OMISSION).map(plain).filter(Boolean);
  const terms = words.flatMap((at) => wording.terms[at] ?? []);
  const [rarest = []] = terms
    .flatMap((term) => [grounds.index.blocksByTerm.get(term) ?? []])
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  const hasParts = (text: string): boolean => parts.every((part) => text.includes(part));
  const blocks = [...cited, ...rarest.slice(0, MAX_CANDIDATES)];
  const source =
    blocks.flatMap(textsOf).find(([, text]) => hasParts(text))?.[0] ??
    blocks
      .filter(isPassage)
      .flatMap((block) => (hasParts(textAround(block, grounds.index.blocks)) ? textsOf(block) : []))[0]?.[0];
  return {
    start: Math.max(0, start),
    end: Math.min(end, wording.text.length),
    isBlock: start < 0,
    from,
    terms,
    source,
    isIn: (text) => hasParts(plain(text)),
  };
}

/** A passage is one sentence, and a quotation may run over several. */
function textAround({ position, provenance }: Block, blocks: readonly Block[]): string {
  return blocks
    .slice(Math.max(0, position - MAX_SENTENCES), position + MAX_SENTENCES + 1)
    .filter((block) => block.provenance.passage?.source === provenance.passage?.source)
    .map(({ evidence }) => plain(evidence.fields.text ?? ""))
    .join("");
}

function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(NOT_A_WORD, "");
}

/** The texts of a block, each with its letters and digits. */
export function textsOf(block: Block): readonly (readonly [Source, string])[] {
  const { fields, note } = block.evidence;
  const texts =
    plainTexts.get(block) ??
    Object.entries(note ? { ...fields, note } : fields).map(
      ([key, text]) => [{ block, field: { key }, text }, plain(`${key} ${text}`)] as const,
    );
  plainTexts.set(block, texts);
  return texts;
}
