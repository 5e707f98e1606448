import { currencyOf, divide, formatUnits, WHOLE_CURRENCIES, withoutLastZeros } from "@cip-feed/text";
import { type Field, hasWord, wordsOf } from "../field-names.js";
import { MINOR_UNIT } from "../vocabulary.js";
import { labelsOf, NO_LABEL } from "./labels.js";
import type { Ledger } from "./ledger.js";
import type { Divider, Measure } from "./measures.js";

/** Values that may be aggregated together: one measure, in one currency or unit, moving one way. */
export interface Series {
  readonly measure: Measure;
  /** What its keys call it: `spent`, `received`, or the measure's name. */
  readonly name: string;
  /** Which values it holds, in words. */
  readonly source: string;
  /** Its currency, its unit, or what it is a measurement of. */
  readonly qualifiers: readonly Field[];
  readonly rows: readonly number[];
  /** The value of each of `rows`. Money out is positive here. */
  readonly values: readonly bigint[];
  /** Whether it is known to be money going out. */
  readonly isSpending?: boolean;
  /** For money out, the money that came in, in the same currency. */
  readonly opposite?: Series;
}

interface Part {
  readonly qualifiers: readonly Field[];
  readonly rows: readonly number[];
}

/** Divides a measure by currency, unit and direction. The part with the most rows comes first; money out before in. */
export function seriesOf(measure: Measure | Ledger): Series[] {
  const rows: number[] = [];
  measure.units.forEach((units, row) => {
    if (units !== undefined) rows.push(row);
  });
  let parts: Part[] = rows.length > 0 ? [{ qualifiers: [], rows }] : [];
  for (const divider of measure.dividers) parts = divided(parts, divider);
  return parts
    .sort((a, b) => b.rows.length - a.rows.length)
    .flatMap((part) => {
      if ("rule" in measure) return flowsOf(measure, part);
      const values = part.rows.map((row) => measure.units[row] as bigint);
      return [{ ...part, measure, name: measure.name, source: measure.source, values }];
    });
}

/** The currency that a label stands for, in whatever case, width or punctuation it was typed. */
function spelled(label: string): string {
  const plain = label.normalize("NFKC").replace(/\.$/, "");
  return currencyOf(label) ?? currencyOf(plain) ?? currencyOf(plain.toUpperCase()) ?? label;
}

function divided(parts: readonly Part[], { name, cells }: Divider): Part[] {
  // Case matters in a unit: mW is not MW.
  const { names, codes } = labelsOf(cells, name === "currency" ? spelled : name === "unit" ? String : undefined);
  return parts.flatMap(({ qualifiers, rows }) => {
    const groups = new Map<number, number[]>();
    for (const row of rows) {
      const code = codes[row] as number;
      if (!groups.get(code)?.push(row)) groups.set(code, [row]);
    }
    return [...groups].map(([code, own]): Part => {
      const label = name === "currency" ? spelled(names[code] as string) : (names[code] as string);
      return {
        qualifiers: label === NO_LABEL && groups.size === 1 ? qualifiers : [...qualifiers, [name, label]],
        rows: own,
      };
    });
  });
}

function flowsOf(ledger: Ledger, { qualifiers, rows }: Part): Series[] {
  const flow = (name: string, source: string, out: boolean): Series => {
    const own: number[] = [];
    const values: bigint[] = [];
    for (const row of rows) {
      const units = ledger.units[row] as bigint;
      if (out ? units >= 0n : units <= 0n) continue;
      own.push(row);
      values.push(out ? -units : units);
    }
    return { measure: ledger, name, source, qualifiers, rows: own, values, isSpending: out && ledger.directed };
  };
  const prefix = ledger.secondary ? `${ledger.name} ` : "";
  const out = flow(ledger.directed ? `${prefix}spent` : `negative ${ledger.name}`, ledger.rule.out, true);
  const into = flow(ledger.directed ? `${prefix}received` : `positive ${ledger.name}`, ledger.rule.in, false);
  const [first, second] = ledger.directed ? [out, into] : [into, out];
  return [{ ...first, opposite: second.rows.length > 0 ? second : undefined }, second].filter(
    (one) => one.rows.length > 0,
  );
}

/** A value or total of a series, with the decimals of its data; money has its cents. */
export function formatValue({ measure, qualifiers }: Series, units: bigint): string {
  const cents =
    measure.money &&
    !hasWord(measure.words, MINOR_UNIT) &&
    !qualifiers.some(([, label]) => WHOLE_CURRENCIES.has(label));
  const padding = cents ? Math.max(0, 2 - measure.scale) : 0;
  return formatUnits(units * 10n ** BigInt(padding), measure.scale + padding);
}

/** One value of a series. Unless it is money, it gets no decimals that it did not have. */
export function formatReading(series: Series, units: bigint): string {
  return series.measure.money ? formatValue(series, units) : withoutLastZeros(formatValue(series, units));
}

/** A mean to the cent, or for other measures to one more decimal than the data has and at least two. */
export function formatMean({ measure }: Series, total: bigint, count: number): string {
  const scale = Math.max(2, measure.money ? measure.scale : measure.scale + 1);
  const text = formatUnits(divide(total * 10n ** BigInt(scale - measure.scale), BigInt(count)), scale);
  return measure.money ? text : withoutLastZeros(text);
}

/** The key of an aggregate, such as `total spent`. A field named "line total" is not totalled twice in words. */
export function keyFor(aggregate: string, { name }: Series): string {
  return wordsOf(name).includes(aggregate) ? name : `${aggregate} ${name}`;
}

export function sumOf(values: readonly bigint[]): bigint {
  let sum = 0n;
  for (const value of values) sum += value;
  return sum;
}
