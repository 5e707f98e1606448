import { LANGUAGES } from "@cip-feed/text";
import type { Reference } from "../../document/verify-options.js";
import { FeedError } from "../../errors.js";
import { evaluateFormula } from "../formulas/evaluate-formula.js";
import type { Term } from "../formulas/term.js";
import type { ReferenceContext } from "./resolve-references.js";
import { surroundingsOf } from "./surroundings.js";
import { isNegative, writeValue } from "./write-value.js";

/** A reference worked out again. With a `fault`, the answer does not show what its formula gives. */
export type CheckedReference =
  | { readonly term: Term; readonly fault?: undefined }
  | { readonly term?: Term; readonly fault: string; readonly expected?: string };

/** Whether an answer still shows the value of a reference, so that a record of one is never taken on trust. */
export function checkReference(answer: string, reference: Reference, context: ReferenceContext): CheckedReference {
  const { start, end, formula } = reference;
  let term: Term;
  try {
    term = evaluateFormula(formula, context);
  } catch (error) {
    if (error instanceof FeedError) return { fault: error.message };
    throw error;
  }
  const [before, after] = [answer.slice(Math.max(0, start - 24), start), answer.slice(end, end + 24)];
  const { isMoney, prefix } = surroundingsOf(before, after);
  const written = (locale: string | undefined): string =>
    writeValue(term, { numberLocale: context.locale ?? locale ?? "en", dateLocale: locale, isMoney }, context);
  // Which language a streamed answer was taken for is not recorded, so each is tried.
  const shown = plainSpaces(answer.slice(start, end));
  const isShown = [context.locale, ...LANGUAGES.map(({ tag }) => tag), undefined].some(
    (locale) => plainSpaces(written(locale)) === shown,
  );
  const isSigned = !isNegative(term) || /[-−]$/.test(before.slice(0, before.length - prefix.length));
  if (isShown && isSigned) return { term };
  const expected = (isNegative(term) ? "-" : "") + written(context.locale);
  return { term, expected, fault: `${formula} gives ${expected}.` };
}

/** Versions of Intl differ in the kind of space that they write. */
function plainSpaces(text: string): string {
  return text.replace(/\s/g, " ");
}
