import Big from "big.js";
import type { FeedContent } from "../../document/model.js";
import { FeedError } from "../../errors.js";

/** A constructor of our own, so that no other user of big.js changes how we divide and round. */
export const Decimal: Big.BigConstructor = Big();

/** What a formula is worked out against. */
export interface FormulaContext {
  readonly document: Pick<FeedContent, "evidence">;
  /** Its figures may stand in a formula. */
  readonly question?: string;
  /** As `2026-06-30`. */
  readonly today?: string;
}

/** A field of a block. */
export interface FieldSource {
  readonly id: string;
  readonly field: string;
}

/** A date is ISO text: a month, a day or a timestamp. */
export type Value =
  | { readonly type: "number"; readonly number: Big; readonly currency?: string; readonly unit?: string }
  | { readonly type: "date" | "text"; readonly text: string };

/** A part of a formula, worked out. */
export interface Term {
  readonly value: Value;
  /** `data`: it rests on a field or on today. `stated`: on figures of the question or the evidence. `free`: on neither. */
  readonly basis: "data" | "stated" | "free";
  /** The operator or function that gave it, `negate` for a sign. Unset for a field, a literal and `today`. */
  readonly operation?: string;
  readonly operands: readonly Term[];
  readonly source?: FieldSource;
}

/** The message is for the model, which can mend the formula. */
export function formulaError(message: string): FeedError {
  return new FeedError("invalid_formula", message);
}

export function numberOf({ value, source }: Term): Big {
  if (value.type === "number") return value.number;
  const name = source ? `${source.id}.${source.field}` : `The ${value.type}`;
  const advice = value.type === "date" ? " For dates, use days(from, to), add_days or add_months." : "";
  throw formulaError(`${name} is no number.${advice}`);
}

export function currencyIn({ value }: Term): string | undefined {
  return value.type === "number" ? value.currency : undefined;
}

/** The terms that nothing was worked out for, from left to right. */
export function leavesOf(term: Term): Term[] {
  return term.operands.length === 0 ? [term] : term.operands.flatMap(leavesOf);
}

/** The fields that a term rests on, each once. */
export function sourcesOf(term: Term): FieldSource[] {
  const sources = leavesOf(term).flatMap(({ source }) => source ?? []);
  return [...new Map(sources.map((source) => [`${source.id}.${source.field}`, source])).values()];
}
