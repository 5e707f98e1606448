import type { Citation } from "../report.js";
import { readSourceCitations } from "./source-citations.js";
import type { SourceNames } from "./source-names.js";

/** Tells which ids a document has, so that `e1` is read as its `E001`. */
export interface IdResolver {
  /** The document's own spelling of the id, if it has such a block. */
  resolve(id: string): string | undefined;
  /** Whether the evidence uses this string as data, as it may a food additive or a seat. */
  isData(id: string): boolean;
  /** Set where the document has passages, whose sources may then be cited too. */
  readonly sources?: SourceNames;
}

const ID = String.raw`[EC]-?\d{1,6}(?![\dA-Z])`;
const SOURCE =
  "(?:sources?|evidence|refs?|references?|citations?|quellen?|belege?|fuentes?|fontes?|来源|出处|证据|出典)";
const LABEL = String.raw`(?:(?:${SOURCE}|see also|see|cf|per|from|claims?|siehe|vgl|voir|ver|见|参见)[.:：]?\s{0,2}){0,2}`;
const DASH = String.raw`(?:[-–—‑~～至]|\.\.\.?|…|to|through|bis)`;
const LOCATOR = String.raw`(?:pp?\.?|pages?|§|sec\.|section|para\.?|lines?|rows?|table|fig\.?|S\.)\s?\d{1,4}(?:[-–.]\d{1,4})?`;

const BRACKETED = String.raw`\\?\[\[?[^\[\]\n]{2,2000}\]\]?(?:\(#[^\s()]{0,40}\))?|[【［〔][^【】［］〔〕\n]{2,2000}[】］〕]`;
const PARENTHESISED = String.raw`[(（][^()（）\[\]【】\n]{2,2000}[)）]`;
const LABELLED = String.raw`${SOURCE}[:：]\*{0,2} ?${ID}(?:(?:[,;、–-] ?| and )${ID}){0,200}`;
const TABLE_CELL = String.raw`(?<=\| {0,8})E0\d{2,3}(?:[,;–-] ?E\d{3,4}){0,50}(?= {0,40}\|)`;
const CANDIDATE = new RegExp(`${BRACKETED}|${PARENTHESISED}|${LABELLED}|${TABLE_CELL}`, "gi");

/** Nearly every citation is written so, and needs none of the patterns below. */
const USUAL = /^\[E\d{3,4}\]$/;
const DECORATION = /\(#[^\s()]*\)$|[\\[\]【】［］〔〕()（）*_`^#]/g;
const ITEM = new RegExp(String.raw`\s*${LABEL}(${ID})(?:\s*${DASH}\s*(${ID}|\d{3,4}\b))?`, "iy");
const BETWEEN = new RegExp(String.raw`(?:[\s,;，；、&+/|.]|and\b|und\b|et\b|y\b|vs\b|和|${LOCATOR})*`, "iy");
const WORDED_LOCATOR = /^(?:[:†]\s?|)[a-z_][a-z_ ]{0,40}$/i;

/** Ranges name at most this many ids in one answer; later ones name their ends. It keeps time linear. */
const RANGE_BUDGET = 200_000;

const NO_DOCUMENT: IdResolver = { resolve: (): undefined => undefined, isData: (): boolean => false };

interface Reading {
  readonly resolver: IdResolver;
  budget: number;
}

/** Finds the citations of a text, in the many ways in which models write them. */
export function readCitations(text: string, resolver: IdResolver = NO_DOCUMENT): Citation[] {
  const ofBlocks = readBlockCitations(text, resolver);
  if (!resolver.sources) return ofBlocks;
  const all = [...ofBlocks, ...readSourceCitations(text, resolver.sources)].sort((a, b) => a.start - b.start);
  const citations: Citation[] = [];
  for (const citation of all) if (citation.start >= (citations.at(-1)?.end ?? 0)) citations.push(citation);
  return citations;
}

function readBlockCitations(text: string, resolver: IdResolver): Citation[] {
  const citations: Citation[] = [];
  const reading: Reading = { resolver, budget: resolver === NO_DOCUMENT ? 0 : RANGE_BUDGET };
  for (const match of text.matchAll(CANDIDATE)) {
    if (!/[EC]-?\d/i.test(match[0])) continue;
    const written = withoutUnpairedBracket(match[0]);
    const start = match.index + match[0].indexOf(written);
    const ids = readIds(written, reading);
    if (ids.length > 0) citations.push({ start, end: start + written.length, text: written, ids });
  }
  return citations;
}

function withoutUnpairedBracket(written: string): string {
  const opensTwice = written.startsWith("[[");
  if (opensTwice === written.endsWith("]]")) return written;
  return opensTwice ? written.slice(1) : written.slice(0, -1);
}

function readIds(written: string, reading: Reading): string[] {
  if (USUAL.test(written)) return [canonical(written.slice(1, -1), reading.resolver)];
  const inner = written.replace(DECORATION, "").trim();
  const parenthesised = /^[(（]/.test(written);
  const ids: string[] = [];
  let at = 0;
  while (at < inner.length) {
    ITEM.lastIndex = at;
    const item = ITEM.exec(inner);
    if (!item) return !parenthesised && WORDED_LOCATOR.test(inner.slice(at)) ? ids : [];
    const [, first = "", last] = item;
    if (parenthesised && !reading.resolver.resolve(first) && reading.resolver.isData(first)) return [];
    BETWEEN.lastIndex = ITEM.lastIndex;
    BETWEEN.test(inner);
    at = BETWEEN.lastIndex;
    ids.push(canonical(first, reading.resolver));
    if (last) addRange(ids, first, /^\d/.test(last) ? first.charAt(0) + last : last, reading);
  }
  return ids;
}

function addRange(ids: string[], first: string, last: string, reading: Reading): void {
  const [from, to] = [idNumber(first), Math.min(idNumber(last), 10_000)];
  if (to > from && to - from <= reading.budget) {
    reading.budget -= to - from;
    for (let number = from + 1; number < to; number++) {
      // A document may skip numbers, so only the ends of a range have to exist.
      const id = reading.resolver.resolve(first.charAt(0) + number);
      if (id) ids.push(id);
    }
  }
  ids.push(canonical(last, reading.resolver));
}

/** The number in an id, whatever its padding. */
export function idNumber(id: string): number {
  return Math.abs(Number(id.slice(1)));
}

function canonical(id: string, resolver: IdResolver): string {
  const letter = id.charAt(0).toUpperCase();
  return resolver.resolve(id) ?? letter + String(idNumber(id)).padStart(letter === "E" ? 3 : 1, "0");
}
