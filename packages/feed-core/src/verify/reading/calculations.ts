import { flatMap } from "@cip-feed/text";
import type { Claim, Statement } from "../claim.js";
import { once } from "../memo.js";

/** A figure, or an operation on two expressions. A minus sign before an expression subtracts it from nothing. */
export type Expression =
  | { readonly term: Claim; readonly isBracketed: boolean }
  | { readonly operator: Operator; readonly left: Expression | undefined; readonly right: Expression };

/** Arithmetic that a statement writes out, such as `($263 - $217) / $217 = 21.2%`. */
export interface Calculation {
  readonly expression: Expression;
  readonly terms: readonly Claim[];
  /** The figure on the other side of its equals sign, or before its brackets or its colon. */
  readonly result: Claim | undefined;
  /** An equals sign says that the result follows from it. */
  readonly isEquation: boolean;
  readonly formula: string;
}

type Operator = "+" | "-" | "*" | "/" | "^";
type Sign = Operator | "(" | ")" | "=" | ":" | "frac" | "word";
type Item = Claim | Sign;

interface Parsed {
  readonly expression: Expression;
  readonly next: number;
}

const SPELLINGS: Readonly<Record<Exclude<Sign, "word">, readonly string[]>> = {
  "+": ["+", "plus"],
  "-": ["-", "–", "minus"],
  "*": ["*", "×", "·", "x", "times", "multiplied by"],
  "/": ["/", "÷", "divided by"],
  "^": ["^"],
  "(": ["(", "[", "{"],
  ")": [")", "]", "}"],
  "=": ["=", "≈", "equals"],
  ":": [":"],
  frac: ["frac", "dfrac"],
};
const SIGN_OF = new Map(Object.entries(SPELLINGS).flatMap(([sign, all]) => all.map((one) => [one, sign as Sign])));
const EQUALS = new RegExp(SPELLINGS["="].join("|"), "i");
/** For text in lower case: ignoring the case of all letters takes milliseconds to compile. */
const SIGNS =
  /[+×·÷/^=≈()[\]{},;:]|(?<!\*)\*(?!\*)|[-–](?![a-z])|(?:divided|multiplied) by|\p{L}(?:[\p{L}&-]|\u0307)*/gu;
/** From the loosest binding to the tightest. */
const PRECEDENCE: readonly (readonly Item[])[] = [["+", "-"], ["*", "/"], ["^"]];
const OPERATORS = PRECEDENCE.flat();
/** A term may have a few words after it: "$5,260 in net income minus …". */
const MAX_WORDS = 4;
/** It may have its name before it: "… / pre-tax income of $2,762". */
const NAME_OF_TERM = /(?<= [+×÷/]) (?:[\p{L}&-]{1,30} ){1,4}of $/u;
const MAX_FIGURES = 80;
const MAX_DEPTH = 8;

/** The calculations that a statement shows. */
export const calculationsIn = once((statement: Statement): readonly Calculation[] =>
  statement.claims.length > 1 ? read(statement) : [],
);

/** Whether a statement has an equals sign, which is far quicker to tell than its calculations are to read. */
export function hasEqualsSign({ wording }: Statement): boolean {
  return EQUALS.test(wording.text);
}

export function isTerm(claim: Claim): boolean {
  return calculationsIn(claim.statement).some(({ terms }) => terms.includes(claim));
}

/** An expression with all those inside it, outermost first and from left to right. */
export function partsOf(expression: Expression | undefined, parts: Expression[] = []): Expression[] {
  if (!expression) return parts;
  parts.push(expression);
  return "term" in expression ? parts : partsOf(expression.right, partsOf(expression.left, parts));
}

export function termsOf(expression: Expression): Claim[] {
  return flatMap(partsOf(expression), (part) => ("term" in part ? part.term : []));
}

function read(statement: Statement): Calculation[] {
  const items = itemsOf(statement);
  if (!items.some((item) => item === "frac" || OPERATORS.includes(item))) return [];
  const found: Calculation[] = [];
  for (let from = 0; from < items.length; from++) {
    const parsed = parse(items, from, 0, 0);
    const terms = parsed ? termsOf(parsed.expression) : [];
    if (!parsed || terms.length < 2) continue;
    const { expression, next } = parsed;
    const before = items[from - 1];
    const after = items[next];
    const isEquation = after === "=" || before === "=";
    const [first, second] = terms.map(({ figure }) => figure);
    const isPair = !written(expression).includes("/") || terms.every(({ targets }) => targets[0]?.step === 1);
    // "2-3 weeks" is a range, and "9/10" a score.
    if (!isEquation && terms.length === 2 && first?.kind === "quantity" && first.partner === second && isPair) continue;
    // In "a - b = c / d", the right side is no result but the next link of a chain.
    const right = after === "=" ? parse(items, next + 1, 0, 0)?.expression : undefined;
    const left = before === "=" || before === ":" ? items[from - 2] : items[from] === "(" ? before : undefined;
    const isLeftAlone = typeof left === "object" && !found.at(-1)?.terms.includes(left);
    const result = right && "term" in right ? right.term : isLeftAlone && after !== "=" ? left : undefined;
    found.push({ expression, terms, result, isEquation, formula: written(expression) });
    from = next - 1;
  }
  return found;
}

function written(expression: Expression, outer = 0): string {
  if ("term" in expression) {
    const { statement, figure } = expression.term;
    const text = statement.wording.text.slice(figure.start, figure.end);
    return expression.isBracketed ? `(${text})` : text;
  }
  const { operator, left, right } = expression;
  const level = PRECEDENCE.findIndex((operators) => operators.includes(operator));
  const text = `${left ? `${written(left, level)} ${operator} ` : operator}${written(right, level + 1)}`;
  return level < outer ? `(${text})` : text;
}

function itemsOf({ claims, wording: { text } }: Statement): Item[] {
  const items: Item[] = [];
  let end = 0;
  for (const claim of claims.slice(0, MAX_FIGURES)) {
    const { figure } = claim;
    if (figure.kind !== "quantity") continue;
    items.push(...signsIn(text.slice(end, figure.start), end > 0));
    // In "5 -3" and "(a) -3" the sign joins two terms.
    const last = items.at(-1);
    if (/[-+–]/.test(text.charAt(figure.start)) && (typeof last === "object" || last === ")")) items.push("+");
    items.push(claim);
    end = figure.end;
    // "3 times $5" and "3x $5" are read as multiples, and "5 million" in "5 million times 2" is not.
    if (/(?:x|×|times)$/.test(text.slice(figure.start, end))) items.push("*");
  }
  return [...items, ...(text.slice(end).match(/[)\]}]/g) ?? []).map((): Sign => ")")];
}

/** The signs between two figures, without the few words that describe either. */
function signsIn(gap: string, followsFigure: boolean): Sign[] {
  const found =
    gap
      .replace(NAME_OF_TERM, " ")
      .replace(/\([\p{L}\s&]{2,40}\)|\b(?:the|an?)\b/gu, "")
      .toLowerCase()
      .match(SIGNS) ?? [];
  const signs = found.map((sign) => SIGN_OF.get(sign) ?? "word");
  const words = found.findIndex((sign, at) => signs[at] !== "word" || !/\p{L}/u.test(sign));
  const isDescription = followsFigure && words > 0 && words <= MAX_WORDS && !["(", ":"].includes(signs[words] ?? "");
  return isDescription ? signs.slice(words) : signs;
}

function parse(items: readonly Item[], from: number, level: number, depth: number): Parsed | undefined {
  const operators = PRECEDENCE[level];
  if (!operators) return parseFactor(items, from, depth);
  let left = parse(items, from, level + 1, depth);
  while (left) {
    const operator = items[left.next] as Operator;
    const right = operators.includes(operator) ? parse(items, left.next + 1, level + 1, depth) : undefined;
    if (!right) break;
    left = { expression: { operator, left: left.expression, right: right.expression }, next: right.next };
  }
  return left;
}

function parseFactor(items: readonly Item[], at: number, depth: number): Parsed | undefined {
  const item = items[at];
  if (typeof item === "object") return { expression: { term: item, isBracketed: false }, next: at + 1 };
  if (depth > MAX_DEPTH) return undefined;
  if (item === "(") {
    const inner = parse(items, at + 1, 0, depth + 1);
    if (!inner || items[inner.next] !== ")") return undefined;
    const { expression, next } = inner;
    return { expression: "term" in expression ? { ...expression, isBracketed: true } : expression, next: next + 1 };
  }
  const first =
    item === "frac" || (item === "-" && items[at + 1] === "(") ? parseFactor(items, at + 1, depth + 1) : undefined;
  if (!first) return undefined;
  if (item === "-")
    return { expression: { operator: "-", left: undefined, right: first.expression }, next: first.next };
  const second = parseFactor(items, first.next, depth + 1);
  const bare = (part: Expression): Expression => ("term" in part ? { ...part, isBracketed: false } : part);
  return (
    second && {
      expression: { operator: "/", left: bare(first.expression), right: bare(second.expression) },
      next: second.next,
    }
  );
}
