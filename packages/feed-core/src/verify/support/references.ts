import { PERCENT } from "@cip-feed/text";
import { leavesOf, sourcesOf, type Term } from "../../query/formulas/term.js";
import type { Claim, Operand, Operation, Support } from "../claim.js";
import type { EvidenceIndex } from "../evidence/evidence-index.js";
import type { Fact } from "../evidence/model.js";
import { matches } from "./match.js";
import { targetOf, within } from "./tolerance.js";

/** These change how a value is written, and not what it is. */
const WRAPPERS: ReadonlySet<string | undefined> = new Set(["round", "abs", "negate", "ceil", "floor"]);

/** What a reference says about a figure that it wrote, unless more digits were typed onto it. */
export function referenceSupport(claim: Claim, term: Term, formula: string): Support | undefined {
  const { figure, statement } = claim;
  const { value } = term;
  if (value.type === "number") {
    const size = Math.abs(value.number.toNumber());
    const isWritten =
      figure.kind === "quantity" &&
      figure.readings.some((reading) =>
        [1, figure.scale].some((scale) => within(targetOf(reading, undefined, false), size * scale)),
      );
    if (!isWritten) return undefined;
  }
  const { index } = statement.grounds;
  const core = unwrapped(term);
  const facts = factsOf(term, index);
  if (core.source) {
    const all = index.byId.get(core.source.id)?.facts.filter(({ field }) => field.key === core.source?.field) ?? [];
    const fact = all.find((one) => matches(claim, one)) ?? facts[0];
    if (fact) return { fact, facts: [fact], formula, term };
  }
  const [operation, parts] = stepOf(core);
  return { facts, formula, term, operation, operands: parts.map((part) => operandOf(part, index)) };
}

function unwrapped(term: Term): Term {
  return WRAPPERS.has(term.operation) && term.operands[0] ? unwrapped(term.operands[0]) : term;
}

function factsOf(term: Term, index: EvidenceIndex): Fact[] {
  return sourcesOf(term).flatMap(
    ({ id, field }) => index.byId.get(id)?.facts.find((fact) => fact.field.key === field) ?? [],
  );
}

/** Whether a term is a number that the formula itself gives. */
export function isLiteral(term: Term | undefined, value?: number): boolean {
  if (!term || term.operation || term.source || term.value.type !== "number") return false;
  return value === undefined || term.value.number.eq(value);
}

// The rules judge a formula as they do the step that it amounts to.
function stepOf(term: Term): [Operation, readonly Term[]] {
  const [a, b] = term.operands.map(unwrapped);
  if (!a || !b) return ["formula", []];
  if (term.operation === "*" && (isLiteral(a, 100) || isLiteral(b, 100))) return stepOf(isLiteral(a, 100) ? b : a);
  if (term.operation === "+") return ["sum", leavesOf(term)];
  if (term.operation === "-")
    return a.operation === "/" && isLiteral(b, 1) ? ["change", a.operands] : ["difference", [a, b]];
  if (term.operation !== "/") return ["formula", []];
  if (isLiteral(b)) return ["rate", [a, b]];
  return a.operation === "-" ? ["change", a.operands] : ["share", [a, b]];
}

function operandOf(term: Term, index: EvidenceIndex): Operand {
  const facts = factsOf(term, index);
  const { value } = term;
  const number = value.type === "number" ? value.number.toNumber() : Date.parse(value.text);
  const unit = value.type === "number" && value.unit === "%" ? PERCENT : facts[0]?.readings[0]?.unit;
  return { reading: { value: number, step: 0, unit }, text: `${number}`, facts, per: undefined, claim: undefined };
}
