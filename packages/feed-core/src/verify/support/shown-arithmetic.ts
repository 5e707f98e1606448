import { flatMap } from "@cip-feed/text";
import type { Claim, Operand, Statement, Support } from "../claim.js";
import { isValue } from "./match.js";
import { statedOperand } from "./operands.js";

/** Arithmetic that a statement writes out, such as `($263 - $217) / $217 = 21.2%`. */
export interface Calculation {
  readonly terms: readonly Claim[];
  /** The figure on the other side of its equals sign, or before its brackets. */
  readonly result: Claim | undefined;
  /** An equals sign says that the result follows from it. */
  readonly isEquation: boolean;
  readonly formula: string;
  /** With each term at its full value, and at its value as printed, without "million". */
  readonly values: readonly number[];
}

type Sign = "+" | "-" | "*" | "/" | "(" | ")" | "=" | "word";
type Item = Claim | Sign;

/** The hundred of a percentage and the numbers of the calendar need no evidence. */
const CONSTANTS: ReadonlySet<number> = new Set([1, 2, 4, 7, 12, 24, 30, 52, 60, 100, 360, 365, 1000]);
const SIGNS =
  /[+×÷/=≈()[\]]|(?<!\*)\*(?!\*)|[-–](?![a-z])|\b(?:plus|minus|times|x|divided by|equals)\b|[,;:]|\p{L}+/giu;
const SIGN_OF: Readonly<Record<string, Sign>> = {
  "+": "+",
  plus: "+",
  "-": "-",
  "–": "-",
  minus: "-",
  "*": "*",
  "×": "*",
  x: "*",
  times: "*",
  "/": "/",
  "÷": "/",
  "divided by": "/",
  "(": "(",
  "[": "(",
  ")": ")",
  "]": ")",
  "=": "=",
  "≈": "=",
  equals: "=",
};
/** A term may have a few words after it: "$5,260 in net income minus …". */
const MAX_WORDS = 3;
const MAX_ITEMS = 80;

const known = new WeakMap<Statement, readonly Calculation[]>();

/** The calculations that a statement shows. */
export function calculationsIn(statement: Statement): readonly Calculation[] {
  const found = known.get(statement) ?? (statement.claims.length > 2 ? read(statement) : []);
  known.set(statement, found);
  return found;
}

/** The calculation that gives a figure, if its terms are all confirmed or constants. */
export function shownSupport(claim: Claim): Support | undefined {
  const calculation = calculationsIn(claim.statement).find(
    (one) => !one.terms.includes(claim) && isGrounded(one) && gives(one, claim),
  );
  if (!calculation) return undefined;
  const operands: Operand[] = flatMap(calculation.terms, (term) => statedOperand(term) ?? []);
  return {
    operation: "formula",
    formula: calculation.formula,
    operands,
    facts: [...new Set(flatMap(operands, ({ facts }) => facts))],
  };
}

/** Whether a figure is a constant of a calculation, or the count that a mean divides by. */
export function isConstant(claim: Claim): boolean {
  return calculationsIn(claim.statement).some((calculation) => isConstantOf(claim, calculation));
}

export function isTerm(claim: Claim): boolean {
  return calculationsIn(claim.statement).some(({ terms }) => terms.includes(claim));
}

function isConstantOf(claim: Claim, { terms }: Calculation): boolean {
  const { value = Number.NaN, unit } = claim.targets[0] ?? {};
  return (
    terms.includes(claim) &&
    unit?.dimension !== "money" &&
    (CONSTANTS.has(value) || (value === terms.length - 1 && !unit))
  );
}

export function isGrounded(calculation: Calculation): boolean {
  const { terms } = calculation;
  return terms.every((term) => statedOperand(term) || isConstantOf(term, calculation)) && terms.some(statedOperand);
}

export function gives({ values }: Calculation, { targets, figure }: Claim): boolean {
  const scale = figure.kind === "quantity" ? figure.scale : 1;
  return targets.some((target) =>
    values.some((value) =>
      [1, scale, 1 / (target.unit?.factor ?? 1)].some((factor) =>
        isValue(target, { value: value * factor, unit: undefined }),
      ),
    ),
  );
}

function read(statement: Statement): Calculation[] {
  const items = itemsOf(statement);
  const found: Calculation[] = [];
  for (let from = 0; from < items.length; from++) {
    const full = evaluate(items, from, false);
    const terms = items.slice(from, full?.next).filter((item) => typeof item !== "string");
    const [first, last] = [terms[0], terms.at(-1)];
    if (!full || !first || !last || terms.length < 2) continue;
    const [before, after] = [items[from - 1], items[full.next]];
    const side =
      after === "="
        ? items[full.next + 1]
        : before === "="
          ? items[from - 2]
          : items[from] === "("
            ? before
            : undefined;
    // In "a - b = c / d", the right side is no result but the next link of a chain.
    const isResult =
      typeof side === "object" && (after !== "=" || evaluate(items, full.next + 1, false)?.next === full.next + 2);
    const written = statement.wording.text.slice(first.figure.start, last.figure.end);
    found.push({
      terms,
      result: isResult ? side : undefined,
      isEquation: after === "=" || before === "=",
      formula: balanced(written),
      values: [full.value, evaluate(items, from, true)?.value ?? full.value],
    });
    from = full.next - 1;
  }
  return found;
}

function balanced(text: string): string {
  let [depth, least] = [0, 0];
  for (const character of text) {
    depth += Number(character === "(") - Number(character === ")");
    least = Math.min(least, depth);
  }
  return "(".repeat(-least) + text + ")".repeat(depth - least);
}

function itemsOf({ claims, wording: { text } }: Statement): Item[] {
  const items: Item[] = [];
  let end = 0;
  for (const claim of claims.filter(({ figure }) => figure.kind === "quantity").slice(0, MAX_ITEMS)) {
    const signs = (text.slice(end, claim.figure.start).match(SIGNS) ?? []).map(
      (sign) => SIGN_OF[sign.toLowerCase()] ?? "word",
    );
    const words = signs.findIndex((sign) => sign !== "word");
    items.push(...(words > 0 && words <= MAX_WORDS && signs[words] !== "(" ? signs.slice(words) : signs), claim);
    end = claim.figure.end;
  }
  return [...items, ...(text.slice(end).match(/\)/g) ?? []).map((): Sign => ")")];
}

interface Value {
  readonly value: number;
  readonly next: number;
}

function evaluate(items: readonly Item[], from: number, asPrinted: boolean, signs = "+-"): Value | undefined {
  const part = (at: number): Value | undefined =>
    signs === "+-" ? evaluate(items, at, asPrinted, "*/") : factor(items, at, asPrinted);
  let left = part(from);
  while (left) {
    const sign = items[left.next];
    const right = typeof sign === "string" && signs.includes(sign) ? part(left.next + 1) : undefined;
    if (!right) break;
    const [a, b] = [left.value, right.value];
    left = { value: sign === "+" ? a + b : sign === "-" ? a - b : sign === "*" ? a * b : a / b, next: right.next };
  }
  return left;
}

function factor(items: readonly Item[], at: number, asPrinted: boolean): Value | undefined {
  const item = items[at];
  if (item === "(") {
    const inner = items.slice(at, at + 8).every((one) => one === "(") ? undefined : evaluate(items, at + 1, asPrinted);
    return inner && items[inner.next] === ")" ? { value: inner.value, next: inner.next + 1 } : undefined;
  }
  if (typeof item !== "object" || item.figure.kind !== "quantity") return undefined;
  const { value = 0, unit } = item.targets[0] ?? {};
  const isFraction = unit?.dimension === "ratio" || unit?.dimension === "money";
  return { value: asPrinted ? value / item.figure.scale : value * (isFraction ? unit.factor : 1), next: at + 1 };
}
