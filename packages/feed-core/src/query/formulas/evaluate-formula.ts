import { quote } from "../../document/quote.js";
import { isIsoDate } from "./dates.js";
import { fieldTerm } from "./field-term.js";
import { basisOf, inventedLiteral, isStated, isStatedDate } from "./literals.js";
import { OPERATIONS } from "./operations.js";
import { type Expression, parseFormula } from "./parse-formula.js";
import { Decimal, type FormulaContext, formulaError, leavesOf, type Term } from "./term.js";

const FUNCTIONS = "abs ceil floor min max round days add_days add_months nper pmt fv";

/** Formulas that were worked out before, by name. */
export type NamedTerms = ReadonlyMap<string, Term>;

/**
 * Works a formula out on the evidence, in exact decimals where it can be.
 *
 * @throws FeedError `invalid_formula`, also for a formula that would confirm a figure that nobody stated.
 */
export function evaluateFormula(formula: string, context: FormulaContext, named: NamedTerms = new Map()): Term {
  const term = plainField(formula.trim(), context) ?? evaluate(parseFormula(formula), context, named);
  if (term.basis === "free") throw inventedLiteral(term);
  if (isOwnLiteral(term)) throw formulaError("A number in braces confirms nothing. Use a field, such as E001.total.");
  return term;
}

/** Most formulas are one field. Its key may hold spaces and hyphens, which the parser would take for arithmetic. */
function plainField(formula: string, context: FormulaContext): Term | undefined {
  const [, id, key] = /^(E\d+)\.(.+)$/.exec(formula) ?? [];
  if (id === undefined || key === undefined) return undefined;
  const isKey = context.document.evidence.some((block) => block.id === id && Object.hasOwn(block.fields, key));
  return isKey ? fieldTerm([id, key], context) : undefined;
}

/** `412.87 * 1` is a typed figure in disguise. */
function isOwnLiteral(term: Term): boolean {
  const { value } = term;
  if (term.basis === "data") return false;
  if (value.type !== "number") return term.operation === undefined;
  return leavesOf(term).some((leaf) => leaf.value.type === "number" && leaf.value.number.eq(value.number.abs()));
}

function evaluate(expression: Expression, context: FormulaContext, named: NamedTerms): Term {
  switch (expression.kind) {
    case "number":
      return numberLiteral(expression.digits, context);
    case "text":
      return dateLiteral(expression.text, context);
    case "name":
      return named.get(expression.path.join(".")) ?? nameTerm(expression.path, context);
    case "call": {
      const { operation } = expression;
      if (operation === "today" && expression.operands.length === 0) return nameTerm([operation], context);
      return apply(
        operation,
        expression.operands.map((operand) => evaluate(operand, context, named)),
      );
    }
  }
}

function numberLiteral(digits: string, context: FormulaContext): Term {
  if (!/^(?:\d{1,30}\.?\d{0,20}|\.\d{1,20})$/.test(digits) || digits.length > 40) {
    throw formulaError(`Write ${quote(digits)} in plain digits.`);
  }
  const number = new Decimal(digits);
  return {
    value: { type: "number", number },
    basis: isStated(number.toNumber(), context) ? "stated" : "free",
    operands: [],
  };
}

function dateLiteral(text: string, context: FormulaContext): Term {
  if (!isIsoDate(text)) throw formulaError(`${quote(text)} is no date. Write a date as "2026-06-30".`);
  return { value: { type: "date", text }, basis: isStatedDate(text, context) ? "stated" : "free", operands: [] };
}

function nameTerm(path: readonly string[], context: FormulaContext): Term {
  if (path.join(".") !== "today") return fieldTerm(path, context);
  if (context.today === undefined) throw formulaError("Today's date is not known here.");
  return { value: { type: "date", text: context.today }, basis: "data", operands: [] };
}

function apply(name: string, operands: readonly Term[]): Term {
  const operation = OPERATIONS.get(name);
  if (!operation) throw formulaError(`${quote(name)} is no function. There are: ${FUNCTIONS}.`);
  const [least, most] = operation.arity;
  if (operands.length < least || operands.length > most) {
    throw formulaError(`${name} takes ${least}${most > least ? " or more" : ""} values, not ${operands.length}.`);
  }
  const value = operation.apply(operands[0] as Term, operands[1] as Term, operands);
  return { value, basis: cancels(name, operands) ? "free" : basisOf(name, operands), operation: name, operands };
}

/** A field less itself says nothing of the data. */
function cancels(operation: string, [a, b]: readonly Term[]): boolean {
  const isSameField = a?.source !== undefined && a.source.id === b?.source?.id && a.source.field === b.source.field;
  return operation === "-" && isSameField;
}
