import { portableKey } from "../../document/portable-keys.js";
import type { Measure, Provenance } from "../../document/provenance.js";
import { FeedError } from "../../errors.js";
import { evaluateFormula } from "./evaluate-formula.js";
import { type FormulaContext, formulaError, type Term, type Value } from "./term.js";

const MAX_FORMULAS = 20;
/** Enough that a later formula on the result is still right to the cent. */
const KEPT_DECIMALS = 6;

/** The block that the `calculate` tool gives. */
export interface Calculation {
  readonly type: "calc";
  readonly fields: Readonly<Record<string, string>>;
  readonly provenance: Provenance;
}

/**
 * Works out named formulas. One may use the name of a formula before it.
 *
 * @throws FeedError `invalid_formula`, naming the formula at fault.
 */
export function calculate(formulas: Readonly<Record<string, string>>, context: FormulaContext): Calculation {
  const entries = Object.entries(formulas).map(([name, formula]) => [portableKey(name), formula] as const);
  if (entries.length === 0 || entries.length > MAX_FORMULAS) {
    throw formulaError(`Give between 1 and ${MAX_FORMULAS} formulas, as { "name": "E001.total / 12" }.`);
  }
  const terms = new Map<string, Term>();
  for (const [name, formula] of entries) {
    try {
      // As a leaf, so that formulas that each use the one before twice do not double the tree.
      const { value, basis } = evaluateFormula(formula.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1"), context, terms);
      terms.set(name, { value, basis, operands: [] });
    } catch (error) {
      throw error instanceof FeedError ? formulaError(`${name}: ${error.message}`) : error;
    }
  }
  const byName = <Part>(part: (value: Value) => Part): Record<string, Part> =>
    Object.fromEntries([...terms].map(([name, { value }]) => [name, part(value)]));
  return {
    type: "calc",
    fields: byName(fieldText),
    provenance: { kind: "calculation", formulas: Object.fromEntries(entries), measures: byName(measureOf) },
  };
}

function fieldText(value: Value): string {
  if (value.type !== "number") return value.text;
  const { number } = value;
  return number.round(KEPT_DECIMALS - Math.min(0, number.e)).toFixed();
}

function measureOf(value: Value): Measure {
  const unit = value.type === "number" ? (value.currency ?? value.unit) : undefined;
  return { op: "value", ...(unit && unit !== "¤" && { unit }) };
}
