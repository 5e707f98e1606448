import type Big from "big.js";
import { addDays, addMonths, daysBetween } from "./dates.js";
import { currencyIn, Decimal, formulaError, numberOf, type Term, type Value } from "./term.js";

/** An operator or a function of formulas. */
export interface Operation {
  /** The least and the most operands. */
  readonly arity: readonly [number, number];
  apply(first: Term, second: Term, all: readonly Term[]): Value;
}

/** These bound the work of any formula, and are far past any sum of money. */
const PRECISION = 40;
const LARGEST = 1e30;
const LARGEST_EXACT_POWER = 16;
/** Floating point is right to about 15 digits. The rest is noise that could tip `ceil`. */
const FLOAT_DIGITS = 13;

function number(result: Big | number, currency?: string): Value {
  const size = Math.abs(Number(result));
  if (!(size < LARGEST)) throw formulaError("The formula has no finite result, or one that is too large.");
  const exact = typeof result === "number" ? new Decimal(result.toPrecision(FLOAT_DIGITS)) : result.prec(PRECISION);
  return { type: "number", number: size < 1 / LARGEST ? new Decimal(0) : exact, ...(currency && { currency }) };
}

/** The currency of terms that are added or compared. */
function sharedCurrency(terms: readonly Term[]): string | undefined {
  const currencies = [...new Set(terms.flatMap((term) => currencyIn(term) ?? []))];
  // A sign such as $ may stand for the code beside it.
  const codes = currencies.filter((currency) => /^[A-Z]{3}$/.test(currency));
  if (codes.length > 1) throw formulaError(`${codes.join(" and ")} cannot be added or compared. Give each by itself.`);
  return codes[0] ?? currencies[0];
}

/** The currency of a product. A field with decimals may be an exchange rate, so it leaves money of any currency, `¤`. */
function scaledCurrency(a: Term, b: Term): string | undefined {
  const [money, other] = currencyIn(a) ? [a, b] : [b, a];
  const mayConvert = other.source !== undefined && !numberOf(other).round().eq(numberOf(other));
  return mayConvert && currencyIn(money) ? "¤" : currencyIn(money);
}

function wholeNumber(term: Term): number {
  const value = numberOf(term).toNumber();
  if (!Number.isInteger(value)) throw formulaError(`${value} is no whole number. Use ceil, floor or round on it.`);
  return value;
}

function divide(a: Term, b: Term): Value {
  if (numberOf(b).eq(0)) throw formulaError("The formula divides by zero.");
  return number(numberOf(a).div(numberOf(b)), currencyIn(b) || !currencyIn(a) ? undefined : scaledCurrency(a, b));
}

function power(a: Term, b: Term): Value {
  const exponent = numberOf(b).toNumber();
  const isExact = Number.isInteger(exponent) && exponent >= 0 && exponent <= LARGEST_EXACT_POWER;
  return number(isExact ? numberOf(a).pow(exponent) : numberOf(a).toNumber() ** exponent);
}

/** The same kind of number with another size. */
function resized(term: Term, result: Big): Value {
  return { ...term.value, ...number(result) } as Value;
}

function round(term: Term, digits: Term | undefined): Value {
  const decimals = digits ? wholeNumber(digits) : 0;
  if (Math.abs(decimals) > 12) throw formulaError("round takes between -12 and 12 digits.");
  return resized(term, numberOf(term).round(decimals, Decimal.roundHalfUp));
}

function toWhole(term: Term, direction: 1 | -1): Value {
  const value = numberOf(term);
  return resized(term, value.round(0, value.s === direction ? Decimal.roundUp : Decimal.roundDown));
}

function extreme(terms: readonly Term[], direction: 1 | -1): Value {
  const dates = terms.flatMap(({ value }) => (value.type === "date" ? value.text : [])).sort();
  if (dates.length === terms.length) return { type: "date", text: dates.at(direction > 0 ? -1 : 0) as string };
  const best = terms.map(numberOf).reduce((most, next) => (next.cmp(most) === direction ? next : most));
  return number(best, sharedCurrency(terms));
}

/** The operands of a loan or savings function: a rate for each period, then positive amounts. */
function financial(terms: readonly Term[]): [number, number, number, number] {
  const [rate = 0, first = 0, second = 0, third = 0] = terms.map((term) => numberOf(term).toNumber());
  if (rate < 0 || rate >= 1) throw formulaError("The rate is a fraction for each period: 6% a year is 6 / 1200.");
  if (Math.min(first, second, third) < 0) throw formulaError("Amounts are positive here. Use abs on a debt.");
  return [rate, first, second, third];
}

function periodsToRepay(terms: readonly Term[]): Value {
  const [rate, payment, balance] = financial(terms);
  if (payment <= balance * rate) throw formulaError("The payment does not cover the interest, so it is never repaid.");
  return number(rate === 0 ? balance / payment : -Math.log1p((-balance * rate) / payment) / Math.log1p(rate));
}

function paymentToRepay(terms: readonly Term[]): Value {
  const [rate, periods, balance] = financial(terms);
  const payment = rate === 0 ? balance / periods : (balance * rate) / -Math.expm1(-periods * Math.log1p(rate));
  return number(payment, sharedCurrency(terms.slice(2)));
}

function futureValue(terms: readonly Term[]): Value {
  const [rate, periods, payment, balance] = financial(terms);
  const growth = Math.expm1(periods * Math.log1p(rate));
  const saved = payment * (rate === 0 ? periods : growth / rate);
  return number(balance * (1 + growth) + saved, sharedCurrency(terms.slice(2)));
}

const operation = (least: number, most: number, apply: Operation["apply"]): Operation => ({
  arity: [least, most],
  apply,
});

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map([
  ["+", operation(2, 2, (a, b) => number(numberOf(a).plus(numberOf(b)), sharedCurrency([a, b])))],
  ["-", operation(2, 2, (a, b) => number(numberOf(a).minus(numberOf(b)), sharedCurrency([a, b])))],
  ["*", operation(2, 2, (a, b) => number(numberOf(a).times(numberOf(b)), scaledCurrency(a, b)))],
  ["/", operation(2, 2, divide)],
  ["^", operation(2, 2, power)],
  ["negate", operation(1, 1, (a) => resized(a, numberOf(a).neg()))],
  ["abs", operation(1, 1, (a) => resized(a, numberOf(a).abs()))],
  ["ceil", operation(1, 1, (a) => toWhole(a, 1))],
  ["floor", operation(1, 1, (a) => toWhole(a, -1))],
  ["round", operation(1, 2, round)],
  ["min", operation(1, Infinity, (_a, _b, all) => extreme(all, -1))],
  ["max", operation(1, Infinity, (_a, _b, all) => extreme(all, 1))],
  ["days", operation(2, 2, (from, to) => number(daysBetween(from, to)))],
  ["add_days", operation(2, 2, (date, n) => ({ type: "date", text: addDays(date, wholeNumber(n)) }))],
  ["add_months", operation(2, 2, (date, n) => ({ type: "date", text: addMonths(date, wholeNumber(n)) }))],
  ["nper", operation(3, 3, (_a, _b, all) => periodsToRepay(all))],
  ["pmt", operation(3, 3, (_a, _b, all) => paymentToRepay(all))],
  ["fv", operation(3, 4, (_a, _b, all) => futureValue(all))],
]);
