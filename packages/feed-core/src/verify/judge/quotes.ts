import { flatMap, isIdeograph } from "@cip-feed/text";
import type { Setting, Verdict } from "../context/check.js";
import { hasCue } from "../context/passage.js";
import type { Block, Source } from "../facts/fact.js";
import type { Wording } from "./names.js";

const QUOTATION =
  /(?<![\w])"([^"\n]{2,1000})"|“([^“”\n]{2,1000})”|„([^„“”\n]{2,1000})[“”]|«([^«»\n]{2,1000})»|「([^「」\n]{2,1000})」/g;
const OMISSION = /\.{3}|…|\[[^\]]{0,40}\]|\uE000+|\uE001+/;
const NOT_A_WORD = /[\s!-/:-@[-`{-~\u00a0-\u00bf\u2000-\u206f\u3000-\u303f\uff00-\uff0f\uff1a-\uff1f]+/g;
const MAX_BLOCKS = 64;

const plainTexts = new WeakMap<Block, readonly (readonly [Source, string])[]>();

/** Checks that what a passage puts in quotation marks stands in the evidence, apart from case and punctuation. */
export function judgeQuotes(setting: Setting): Wording[] {
  const { text } = setting.passage;
  if (!/["“„«「]/.test(text)) return blockQuote(setting);
  return flatMap([...text.matchAll(QUOTATION)], (match) => {
    const [start, end] = [match.index, match.index + match[0].length];
    const verdict = quoteVerdict(setting, match[0].slice(1, -1), start, end);
    return verdict ? [{ start, end, verdict }] : [];
  });
}

// A block quotation may be a note of the answer's own, so it is judged only where it is nearly a text of the evidence.
function blockQuote(setting: Setting): Wording[] {
  const { passage, sentence, leadIn, scope, grounds } = setting;
  if (!sentence.line.quoted || !leadIn) return [];
  const terms = passage.terms.filter((term) => term !== undefined);
  const blocks = [...scope, ...flatMap([...grounds.cited].slice(0, 8), (id) => grounds.index.blocks.get(id) ?? [])];
  const quoted = blocks.find(
    (block) =>
      block.evidence.type === "quote" && terms.filter((term) => block.terms.has(term)).length >= 0.6 * terms.length,
  );
  const text = passage.text.replace(/[—–].{0,60}$|[\s.\uE000]{1,80}$/, "");
  const verdict =
    quoted && terms.length > 3 && quoteVerdict({ ...setting, scope: [quoted] }, text, -1, text.length + 1);
  return verdict ? [{ start: 0, end: text.length, verdict }] : [];
}

function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(NOT_A_WORD, "");
}

function quoteVerdict(setting: Setting, quoted: string, start: number, end: number): Verdict | undefined {
  const { passage, scope, sentence, grounds } = setting;
  const parts = quoted.split(OMISSION).map(plain).filter(Boolean);
  const words = flatMap(passage.tokens, (token, at) =>
    token.start > start && token.end < end && token.kind === "word" ? at : [],
  );
  const length = isIdeograph(passage.tokens[words[0] ?? 0]?.text.charCodeAt(0) ?? 0) ? words.length / 2 : words.length;
  if (length < 2) return undefined;
  const terms = flatMap(words, (at) => passage.terms[at] ?? []);
  const rarest = terms
    .map((term) => grounds.index.blocksByTerm.get(term) ?? [])
    .filter(({ length: count }) => count > 0)
    .sort((a, b) => a.length - b.length)[0];
  const source = findQuote(parts, [...scope, ...(rarest?.slice(0, MAX_BLOCKS) ?? [])]);
  if (source) {
    const isMiscited = sentence.firm && length > 2 && !grounds.cited.has(source.block.evidence.id);
    const reason = `is not in the cited evidence, but in ${source.block.evidence.id}`;
    return isMiscited
      ? { kind: "problem", code: "wrong_citation", reason, facts: [source] }
      : { kind: "quoted", facts: [source] };
  }
  if (parts.every((part) => plain(grounds.question.text).includes(part))) return undefined;
  if (findQuote(parts, [...grounds.narrative.index().blocks.values()])) return undefined;
  return misquote(setting, terms, length, words[0] ?? 0);
}

// Quotation marks also set off terms and irony, so it takes a speaker or a likeness to call it a misquotation.
function misquote(
  { passage, scope, leadIn, grounds }: Setting,
  terms: readonly string[],
  length: number,
  at: number,
): Verdict | undefined {
  const blocks =
    scope.length > 0
      ? scope
      : [...new Set(flatMap(terms, (term) => grounds.index.blocksByTerm.get(term)?.slice(0, 4) ?? []))];
  const overlap = (block: Block): number => terms.filter((term) => block.terms.has(term)).length / (terms.length || 1);
  const [nearest] = blocks.toSorted((a, b) => overlap(b) - overlap(a));
  const isSpoken = hasCue(passage, 0, at, "speech") || (leadIn?.passage.allCues.has("speech") ?? false);
  const citesQuote = scope.some(({ evidence }) => evidence.type === "quote");
  const isSure =
    scope.length > 0
      ? citesQuote || (length > 2 && (isSpoken || (nearest && overlap(nearest) >= 0.5)))
      : isSpoken && length > 3 && (!nearest || overlap(nearest) < 0.75);
  if (!isSure)
    return length > 2
      ? { kind: "problem", code: "uncertain_figure", reason: "is not in the evidence word for word" }
      : undefined;
  const expected = nearest && textsOf(nearest).toSorted((a, b) => b[1].length - a[1].length)[0]?.[0];
  return { kind: "problem", code: "altered_quote", reason: "is not in the evidence word for word", expected };
}

function findQuote(parts: readonly string[], blocks: readonly Block[]): Source | undefined {
  for (const block of blocks) {
    const found = textsOf(block).find(([, text]) => parts.every((part) => text.includes(part)));
    if (found) return found[0];
  }
  return undefined;
}

function textsOf(block: Block): readonly (readonly [Source, string])[] {
  const { fields, note } = block.evidence;
  const texts =
    plainTexts.get(block) ??
    [...Object.entries(fields), ...(note ? [["note", note] as const] : [])].map(
      ([key, text]) => [{ block, field: { key }, text }, plain(`${key} ${text}`)] as const,
    );
  plainTexts.set(block, texts);
  return texts;
}
