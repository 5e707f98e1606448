import { readFigures } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import { DAY } from "../calendar.js";
import { currencyIn, type FormulaContext, formulaError, numberOf, type Term } from "./term.js";

/** "The month before", "the last payment": steps that count places rather than amounts. */
const LARGEST_STEP = 2;
/** What the calendar, the clock and percentages are made of. */
const CONSTANTS: ReadonlySet<number> = new Set([3, 4, 6, 7, 10, 12, 14, 24, 26, 30, 31, 52, 60, 100, 365, 1000, 1200]);
/** Numbers that describe a result's layout, and say nothing of the data. */
const LAYOUT_KEYS: ReadonlySet<string> = new Set(["rank", "shown"]);

const figuresByBlock = new WeakMap<Evidence, ReadonlySet<number>>();

/** The sizes of a text's numbers. 5% is also 0.05. */
function figuresIn(text: string): number[] {
  return readFigures(text, {})
    .figures.flatMap((figure) => (figure.kind === "quantity" ? figure.readings : []))
    .flatMap(({ value, unit }) => (unit?.name === "%" ? [value, Number((value / 100).toPrecision(12))] : value))
    .map(Math.abs);
}

function figuresOf(block: Evidence): ReadonlySet<number> {
  let figures = figuresByBlock.get(block);
  if (!figures) {
    const texts = Object.entries(block.fields).flatMap(([key, text]) => (LAYOUT_KEYS.has(key) ? [] : text));
    figures = new Set(texts.flatMap(figuresIn));
    figuresByBlock.set(block, figures);
  }
  return figures;
}

/** Whether the question or the evidence has this number. */
export function isStated(value: number, { question = "", document }: FormulaContext): boolean {
  return figuresIn(question).includes(value) || document.evidence.some((block) => figuresOf(block).has(value));
}

/** "By the end of the year" and "until next month" name these days without a figure. */
function isTurnOfMonth(date: string, today: string | undefined): boolean {
  const time = Date.parse(date);
  const isFirstOrLast = [time, time + DAY].some((day) => new Date(day).getUTCDate() === 1);
  return isFirstOrLast && Math.abs(time - Date.parse(today ?? "")) <= 366 * DAY;
}

/** Whether the question, today or the evidence has this ISO date, or it begins or ends a month within a year of today. */
export function isStatedDate(date: string, { question = "", document, today }: FormulaContext): boolean {
  const [year, month, day] = date.split("-").map(Number);
  const isAsked = readFigures(question, {})
    .figures.flatMap((figure) => (figure.kind === "date" ? figure.readings : []))
    .some((parts) => parts.month === month && (parts.day ?? day) === day && (parts.year ?? year) === year);
  const isIn = ({ fields }: Evidence): boolean => Object.values(fields).some((text) => text.includes(date));
  return isAsked || date === today || isTurnOfMonth(date, today) || document.evidence.some(isIn);
}

function isStep(term: Term): boolean {
  const size = Math.abs(numberOf(term).toNumber());
  return Number.isInteger(size) && size <= LARGEST_STEP;
}

function isConstant(term: Term): boolean {
  return isStep(term) || CONSTANTS.has(Math.abs(numberOf(term).toNumber()));
}

/** Whether a number that nobody stated may be this operand, beside operands that have a basis. */
function isAllowed(literal: Term, operation: string, based: readonly Term[]): boolean {
  if (literal.value.type !== "number") return false;
  if (["*", "/", "^"].includes(operation)) {
    // Beside 1 a factor would be the result itself, and beside another literal nothing of the data is in it.
    const isScaled = based.every((term) => term.basis === "data" && !numberOf(term).abs().eq(1));
    return !literal.value.number.eq(0) && (isScaled || isConstant(literal));
  }
  const isAddedToMoney = ["+", "-", "min", "max"].includes(operation) && based.some(currencyIn);
  return isAddedToMoney ? isStep(literal) : isConstant(literal);
}

/**
 * What an operation's result rests on. It refuses a literal that would bring a made-up figure into it: a literal is a
 * factor, a divisor, a small step, or a figure of the question or the evidence.
 */
export function basisOf(operation: string, operands: readonly Term[]): Term["basis"] {
  const counted = operation === "round" ? operands.slice(0, 1) : operands;
  const based = counted.filter(({ basis }) => basis !== "free");
  if (based.length === 0) return "free";
  const invented = counted.find((term) => term.basis === "free" && !isAllowed(term, operation, based));
  if (invented) throw inventedLiteral(invented);
  return based.some(({ basis }) => basis === "data") ? "data" : "stated";
}

export function inventedLiteral({ value }: Term): Error {
  const written = value.type === "number" ? value.number.round(6).toFixed() : value.text;
  return formulaError(`${written} is in neither the question nor the evidence. Use a field, such as E001.total.`);
}
