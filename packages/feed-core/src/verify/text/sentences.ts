import { ABBREVIATIONS, BEFORE_NUMBER } from "@cip-feed/text";
import { CITATION } from "./mask.js";

// A quotation is passed over whole, since a stop inside it ends no statement of the answer.
const QUOTATION = /(?<!\w)"[^"\n]{1,400}"|“[^“”\n]{1,400}”|„[^„“\n]{1,400}“|«[^«»\n]{1,400}»|「[^「」\n]{1,400}」/;
const STOP_OR_QUOTATION = new RegExp(`${QUOTATION.source}|[.!?。！？।]+`, "g");
const SPACE = /\s*/y;
const CLOSERS = /["'”’»)）*_]{0,6}/y;
const CITATIONS = /[ \t]{0,4}[(*_`]{0,3}\uE000[\uE000 \t,;]*(?<=\uE000)[)*_`]{0,3}[.。]?/y;
const ORDINAL_DAY = /(?:^|\b(?:am|dem|den|der|vom|zum|bis|ab|im|seit|und|des)\s|[(*,:–-]\s?)\d{1,2}$/i;
const GERMAN_MONTH = /^(?:J[aä]n|Feb|Mär|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez|Quartal|Stock|Platz)/;

/** The `[start, end)` of each sentence of a masked text. A citation after the stop belongs to the sentence before it. */
export function splitSentences(text: string): [number, number][] {
  const sentences: [number, number][] = [];
  let start = 0;
  for (const match of text.matchAll(STOP_OR_QUOTATION)) {
    const found = match[0];
    if (match.index < start || !/[.!?。！？।]["”“»」]?$/.test(found.slice(-2))) continue;
    // Most stops are decimal points, which need no closer look.
    if (found === "." && /\d/.test(text.charAt(match.index + 1))) continue;
    const closed = skip(CLOSERS, text, match.index + found.length);
    const end = skip(CITATIONS, text, closed);
    if (!endsSentence(text, found, match.index, end)) continue;
    sentences.push([start, end]);
    start = skip(SPACE, text, end);
  }
  if (start < text.length) sentences.push([start, text.length]);
  return sentences;
}

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

function endsSentence(text: string, stop: string, at: number, end: number): boolean {
  const rest = text.slice(end, end + 16);
  if (/[。！？]$/.test(stop)) return true;
  const cited = text.slice(at, end).includes(CITATION);
  if (!cited && /^\S/.test(rest)) return false;
  const next = rest.trimStart();
  if (/^[a-zà-ÿ,;–—]/.test(next) && !/^[a-z]+[A-Z\d]/.test(next)) return false;
  if (stop !== "." || (cited && !/[ap]\.m$/.test(text.slice(Math.max(0, at - 3), at)))) return true;
  return !isAbbreviation(text.slice(Math.max(0, at - 12), at), next);
}

function isAbbreviation(before: string, next: string): boolean {
  const word = /[A-Za-zÀ-ÿ.]*$/.exec(before)?.[0] ?? "";
  const lower = word.toLowerCase();
  const isUnit = /[\d°] ?[A-Za-z]+$/.test(before);
  if (ABBREVIATIONS.has(lower)) return !(isUnit && (lower === "ms" || lower === "hr" || word === "EST"));
  if (BEFORE_NUMBER.has(lower) && word !== "No" && /^[\d$€£]|^Euro/.test(next)) return true;
  if (word === "No") return /^\d/.test(next) && before.trim() !== word;
  if (/^(?:[A-Z]\.)*[A-Z]$/.test(word)) return !isUnit && !/^(?:The|It|This|That|You|Your|In|A)\b/.test(next);
  if (/^[ap]\.m$/.test(lower)) return /^(?:\(|[A-Z]{2,4}\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)/.test(next);
  return /\d$/.test(before) && (GERMAN_MONTH.test(next) ? ORDINAL_DAY.test(before) : false);
}
