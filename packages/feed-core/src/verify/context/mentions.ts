import type { CalendarDate, Cue, Figure } from "@cip-feed/text";
import { DETERMINERS, isCapitalised, isIdeograph, type Token, WEAK_LABELS } from "@cip-feed/text";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import type { Block, Field, Label } from "../facts/fact.js";
import { termSet } from "../facts/terms.js";
import { agrees } from "../match/match.js";

/** Words of the answer that name what some blocks are about: a label of theirs, or their date. */
export interface Mention {
  readonly from: number;
  readonly to: number;
  readonly labels: readonly Label[];
  readonly terms: readonly string[];
  readonly date: CalendarDate | undefined;
  /** Sure enough to object to a figure. A weak mention can only speak for one. */
  readonly strong: boolean;
  /** It is what the subject is compared with: "than Food". */
  readonly compared: boolean;
}

interface Words {
  readonly tokens: readonly Token[];
  readonly figures: readonly Figure[];
  readonly terms: readonly (string | undefined)[];
  readonly cues: readonly (readonly Cue[])[];
}

const WEAK_TERMS = termSet(WEAK_LABELS);
const BEFORE_OBJECT = new Set([...DETERMINERS, "in", "on", "for", "at", "that", "of", "with"]);
/** A word that is in more labels than this names none of them. */
const MAX_LABELS = 48;

/** Finds the subjects that a passage names. */
export function findMentions(words: Words, index: EvidenceIndex): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < words.tokens.length; ) {
    const mention = words.terms[at] === undefined ? undefined : mentionAt(words, at, index);
    if (mention) mentions.push(mention);
    at = mention?.to ?? at + 1;
  }
  for (const date of words.figures) {
    if (date.kind !== "date") continue;
    const compared = isCompared(words, date.from) || (words.cues[date.from - 1]?.includes("from") ?? false);
    mentions.push({ from: date.from, to: date.to, labels: [], terms: [], date, strong: true, compared });
  }
  return mentions;
}

function mentionAt(words: Words, from: number, index: EvidenceIndex): Mention | undefined {
  let labels = index.labelsByTerm.get(words.terms[from] ?? "");
  if (!labels) return undefined;
  const terms = [words.terms[from] ?? ""];
  let to = from + 1;
  for (let at = to; at < to + 2 && at < words.tokens.length; at++) {
    const term = words.terms[at];
    if (term === undefined && /^(?:[,;:()|]|and|or)$/.test(words.tokens[at]?.lower ?? "") && !hasConjunction(labels))
      break;
    if (term === undefined) continue;
    const narrower = narrow(labels, index.labelsByTerm.get(term) ?? [], [...terms, term]);
    if (narrower.length === 0 || terms.includes(term)) break;
    [labels, to] = [narrower, at + 1];
    terms.push(term);
  }
  if (labels.length > MAX_LABELS || (isPartOfFigure(words, from, to) && !isRecordNumber(words, from, labels)))
    return undefined;
  const whole = labels.filter((label) => label.terms.length === terms.length);
  const strong =
    isLettered(words, from, whole) ||
    (isTelling(terms, index) && (whole.length > 0 || isProperName(words, from, terms, labels)));
  const end = words.figures.find((figure) => figure.from < to && figure.to > to)?.to ?? to;
  return {
    from,
    to: end,
    labels: whole.length > 0 ? whole : labels,
    terms,
    date: undefined,
    strong,
    compared: isCompared(words, from),
  };
}

function hasConjunction(labels: readonly Label[]): boolean {
  return labels.length < 4 && labels.some(({ text }) => / and |[(,]/.test(text));
}

// Filters the shorter list. Two long ones are left alone until a rarer word follows.
function narrow(a: readonly Label[], b: readonly Label[], terms: readonly string[]): readonly Label[] {
  const shorter = a.length < b.length ? a : b;
  return shorter.length > 8 * MAX_LABELS
    ? shorter
    : shorter.filter((label) => terms.every((term) => label.terms.includes(term)));
}

// "20 mg" may name an arm of a trial, but a bare "20" or "mg" names nothing.
function isPartOfFigure({ figures }: Words, from: number, to: number): boolean {
  const figure = figures.find((candidate) => candidate.from <= from && candidate.to >= to);
  if (!figure || figure.kind === "identifier" || figure.kind === "weekdays") return false;
  return figure.kind !== "quantity" || figure.from < from || to - from < 2;
}

// The number of "ticket 4102" and "#4102" names a record, and so does one that heads a row.
function isRecordNumber({ tokens, terms }: Words, from: number, [label]: readonly Label[]): boolean {
  const isIntroduced = terms[from - 1] !== undefined || /^[#|]$/.test(tokens[from - 1]?.text ?? "");
  return isIntroduced && label !== undefined && label.text === tokens[from]?.text;
}

// A letter or number names a block after the word of its key, as in "Option B", or as the head of a cell.
function isLettered({ tokens, terms }: Words, from: number, labels: readonly Label[]): boolean {
  const before = terms[from - 1];
  if (!/^[A-Z]$/.test(tokens[from]?.text ?? "")) return false;
  return labels.some(
    ({ fields }) => tokens[from - 1]?.text === "|" || [...fields].some((field) => before && field.terms.has(before)),
  );
}

function isTelling(terms: readonly string[], index: EvidenceIndex): boolean {
  const [term = ""] = terms;
  if (terms.length > 1) return !terms.every((one) => WEAK_TERMS.has(one));
  return term.length > 1 && !WEAK_TERMS.has(term) && !index.fieldsByTerm.has(term);
}

// Part of a label counts where it is written as a name: "Harlow", but not the "home" of "Brightmoor Home Loans".
function isProperName({ tokens }: Words, from: number, terms: readonly string[], labels: readonly Label[]): boolean {
  const token = tokens[from];
  if (!token) return false;
  if (terms.length > (isIdeograph(token.text.charCodeAt(0)) ? 2 : 1)) return true;
  const opens = from === 0 || tokens[from - 1]?.text === "|";
  return (
    isCapitalised(token) && (!opens || labels.some((label) => label.terms[0] === terms[0] || label.terms.length === 2))
  );
}

function isCompared({ tokens, cues }: Words, from: number): boolean {
  let at = from - 1;
  while (at > from - 5 && BEFORE_OBJECT.has(tokens[at]?.lower ?? "") && !cues[at]?.includes("than")) at--;
  // "More on Food than on Rent" compares with Rent alone.
  const isPlace = /^(?:in|on|for|at)$/.test(tokens[at + 1]?.lower ?? "");
  return (
    cues[at]?.some(
      (cue) => cue === "than" || cue === "negation" || (!isPlace && (cue === "above" || cue === "below")),
    ) ?? false
  );
}

/** Whether a block is about what a mention names. */
export function holds({ date, terms }: Mention, block: Block): boolean {
  if (!date) return terms.every((term) => block.terms.has(term));
  return datesOf(block).some((known) =>
    known.readings.some((parts) => date.readings.some((said) => agrees(said, parts))),
  );
}

/** Whether a mention is of one of a block's own labels, and not just of words that it has. Its section is none. */
export function isLabelOf({ labels }: Mention, block: Block): boolean {
  for (const [field, label] of block.labels) if (!field.isFrame && labels.includes(label)) return true;
  return false;
}

/** The field in which a block has another value than the one that a mention names, if there is one. */
export function rivalField(mention: Mention, block: Block): Field | undefined {
  if (holds(mention, block)) return undefined;
  if (mention.date) {
    const dated = block.facts.filter((fact) => fact.isValue && fact.figure.kind === "date");
    return dated.length === 1 ? dated[0]?.field : undefined;
  }
  for (const label of mention.labels) for (const field of label.fields) if (block.labels.has(field)) return field;
  return undefined;
}

/** The dates in a block. */
export function datesOf(block: Block): CalendarDate[] {
  const dates: CalendarDate[] = [];
  for (const { figure } of block.facts) if (figure.kind === "date") dates.push(figure);
  return dates;
}
