import { languageOf } from "@cip-feed/text";
import type { Reference } from "../../document/verify-options.js";
import { FeedError } from "../../errors.js";
import { evaluateFormula } from "../formulas/evaluate-formula.js";
import { type FormulaContext, sourcesOf, type Term } from "../formulas/term.js";
import { citationsFor } from "./citations.js";
import { opensWithUnit, type Surroundings, surroundingsOf } from "./surroundings.js";
import { isNegative, type Style, writeValue } from "./write-value.js";

/** What references are resolved against. */
export interface ReferenceContext extends FormulaContext {
  /** The reader's. By default values are written as the answer's language writes them. */
  readonly locale?: string;
}

/** A reference that gave no value. It still stands in the text, which must not be shown. */
export interface ReferenceProblem {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Tells the model what to write instead. */
  readonly message: string;
}

/** An answer with the values of its references put in. Offsets index `text`. */
export interface ResolvedText {
  readonly text: string;
  /** For the option `references` of `verify`. */
  readonly references: readonly Reference[];
  readonly problems: readonly ReferenceProblem[];
}

/** A reference; one that was left open; and one with single braces. */
const REFERENCE = /\{\{+([^{}]*)\}\}+|\{\{+[^{}\n]*\}?|\{[^{}\n]{0,40}\bE\d+\.\w[^{}\n]*\}+/g;
const PLAIN_NUMBER = /^\s*-?\d[\d.,]*\s*$/;

/**
 * Puts in the value of each `{{formula}}` and cites its blocks at the end of its sentence or table cell.
 * A plain number in braces comes out as a typed figure, for the verifier to judge.
 */
export function resolveReferences(answer: string, context: ReferenceContext): ResolvedText {
  const matches = [...answer.matchAll(REFERENCE)];
  if (matches.length === 0) return { text: answer, references: [], problems: [] };
  const locales = localesFor(answer.replace(REFERENCE, " "), context);
  const found = matches.map((match) => ({ match, outcome: workOut(match, context) }));
  const citations = citationsFor(
    answer,
    found.map(({ match, outcome }) => ({
      start: match.index,
      end: match.index + match[0].length,
      ids: "term" in outcome ? sourcesOf(outcome.term).map(({ id }) => id) : [],
    })),
  );

  const references: Reference[] = [];
  const problems: ReferenceProblem[] = [];
  let text = "";
  let done = 0;
  let cited = 0;
  const textUpTo = (end: number): string => {
    let part = "";
    for (let next = citations[cited]; next && next.at <= end; next = citations[++cited]) {
      part += answer.slice(done, next.at) + next.text;
      done = next.at;
    }
    return part + answer.slice(done, end);
  };

  for (const { match, outcome } of found) {
    const [written, formula = ""] = match;
    const end = match.index + written.length;
    const between = textUpTo(match.index);
    done = end;
    if ("term" in outcome) {
      const { term } = outcome;
      // After another reference, a hyphen joins a range.
      const around = surroundingsOf((text ? "0" : "") + between, answer.slice(end, end + 24));
      const { lead, trail } = signAndUnit(term, around, answer.slice(end, end + 24));
      const prefixAt = between.length - around.prefix.length;
      text += between.slice(0, prefixAt) + lead + around.prefix;
      const value = writeValue(term, { ...locales, isMoney: around.isMoney }, context);
      references.push({ start: text.length, end: text.length + value.length, formula: formula.trim() });
      text += value + trail;
    } else if ("message" in outcome) {
      text += between;
      problems.push({ start: text.length, end: text.length + written.length, text: written, ...outcome });
      text += written;
    } else text += between + outcome.text;
  }
  return { text: text + textUpTo(answer.length), references, problems };
}

function workOut(
  [written, formula]: RegExpExecArray,
  context: ReferenceContext,
): { term: Term } | { text: string } | { message: string } {
  if (formula !== undefined && PLAIN_NUMBER.test(formula)) return { text: formula.trim() };
  try {
    if (formula !== undefined) return { term: evaluateFormula(formula, context) };
    throw new FeedError("invalid_formula", "Write a reference between double braces, as {{E001.total}}.");
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    return isQuoted(written, context) ? { text: written } : { message: error.message };
  }
}

/** Braces that the model repeats from the question or the data are text. */
function isQuoted(written: string, { question = "", document }: ReferenceContext): boolean {
  const isIn = (text: string): boolean => text.includes("{") && [...(text.match(REFERENCE) ?? [])].includes(written);
  return isIn(question) || document.evidence.some(({ fields }) => Object.values(fields).some(isIn));
}

/** The sign and unit that the value has and the model did not write. */
function signAndUnit(term: Term, { hasMinus, isMoney }: Surroundings, after: string): { lead: string; trail: string } {
  const lead = isNegative(term) && !hasMinus ? "-" : "";
  const unit = term.value.type === "number" ? term.value.unit : undefined;
  if (!unit || isMoney || opensWithUnit(after) || after.trimStart().startsWith(unit)) return { lead, trail: "" };
  if (/\p{Sc}$/u.test(unit)) return { lead: lead + unit, trail: "" };
  return { lead, trail: unit === "%" ? unit : ` ${unit}` };
}

function localesFor(words: string, { locale, question = "" }: ReferenceContext): Omit<Style, "isMoney"> {
  const language = languageOf(words) ?? languageOf(question);
  const isReadersLanguage = language === undefined || locale?.toLowerCase().split("-")[0] === language;
  return { numberLocale: locale ?? language ?? "en", dateLocale: isReadersLanguage ? locale : language };
}
