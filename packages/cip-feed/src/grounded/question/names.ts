import type { CatalogueColumn, CatalogueTable } from "@feed/core";
import { contentWords, plain, type Words, wordsOf } from "./words.js";

/** Rows that a question picks by name: those whose `column` is `value`, or holds it. */
export interface Subject {
  readonly column: string;
  readonly value: string;
  readonly isWhole: boolean;
}

const SPENT =
  "spend|spends|spent|spending|buy|bought|pay|(?<!(?:get|got|was i) )paid|costs?|expenses?|purchases?|payments?|charges?|outgoings|(?:money|went|goes|go) out";
const RECEIVED =
  "earn|earned|earnings|(?<=· (?:money )?(?:did|do|have) (?:i|we) )ma[kd]e|income|received?|paid|deposits?|(?:money|came|comes|come) in";
const USED = "use|used|usage|consumed?|consumption";
/** A category "Income" or a type "Payment" is less likely meant than the word itself. */
const NO_NAME = new RegExp(`^(?:${SPENT}|${RECEIVED}|total|other)$`);
const LONGEST_PART = 3;

/** Columns whose values can be a subject, those that totals are broken down by first. */
function labelColumns({ columns, groups, isLedger }: CatalogueTable): CatalogueColumn[] {
  const place = ({ name }: CatalogueColumn): number => (groups.includes(name) ? groups.indexOf(name) : groups.length);
  return columns
    .filter(({ name, type }) => type === "text" && !(isLedger && name === "flow"))
    .sort((a, b) => place(a) - place(b));
}

/** The values that a question names in full. The longest go first, so that "Uber Eats" is not taken for "Uber". */
export function takeWholeValues(words: Words, table: CatalogueTable): Subject[] {
  const subjects = labelColumns(table)
    .flatMap(({ name, named = [], values = [] }) =>
      [...new Set([...named, ...values])].map((value) => ({ column: name, value, isWhole: true })),
    )
    .filter(({ value }) => words.mayName(value))
    .filter(({ value }) => contentWords(value).length > 0 && /\p{L}/u.test(value) && !NO_NAME.test(plain(value)))
    .sort((a, b) => wordsOf(b.value).length - wordsOf(a.value).length)
    .filter(({ value }) => words.takeName(value));
  // "The coffee shop" and "Uber rides" say no more than the name does.
  words.take("(?<=· )(?:shop|store|ride|bill)s?");
  return subjects;
}

/** The parts of values that a question names, such as "bakery" of "Corner Bakery", the longest first. */
export function takePartsOfValues(words: Words, table: CatalogueTable): Subject[] {
  return labelColumns(table)
    .flatMap(({ name, named = [] }) =>
      [...new Set(named.flatMap(partsOfValue))].map((value) => ({ column: name, value, isWhole: false })),
    )
    .filter(({ value }) => contentWords(value).some((word) => /\p{L}{3}/u.test(word)))
    .sort((a, b) => wordsOf(b.value).length - wordsOf(a.value).length)
    .filter(({ value }) => words.takeName(value));
}

/** Each run of a few words, as the value writes it, so that a query finds it there. */
function partsOfValue(value: string): string[] {
  const words = [...value.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu)];
  return words.flatMap((first, at) =>
    words.slice(at, at + LONGEST_PART).map((last) => value.slice(first.index, last.index + last[0].length)),
  );
}

/** The column of numbers that a question names, by its own name, its unit or a verb. */
export function takeMeasure(words: Words, { columns, isLedger, mainMeasure }: CatalogueTable): string | undefined {
  const ways = isLedger ? [words.take(SPENT) && "spent", words.take(RECEIVED) && "received"].filter(Boolean) : [];
  const numbers = columns.filter(({ name, type }) => type === "number" && !(isLedger && name === "amount"));
  const named = numbers.toSorted((a, b) => b.name.length - a.name.length).find(({ name }) => words.takeName(name));
  if (named || isLedger) return named?.name ?? (ways.length === 1 ? ways[0] : undefined);
  const { unit = "" } = numbers.find(({ name }) => name === mainMeasure) ?? {};
  const isMoney =
    /^(?:[A-Z]{3}|\p{Sc})$/u.test(unit) || (unit === "" && /amount|cost|total|spen[dt]/i.test(mainMeasure ?? ""));
  const verb = mainMeasure && words.take(isMoney ? SPENT : USED);
  return words.takeName(unit) || verb ? mainMeasure : undefined;
}

/** The column or the part of the date that a question wants its answer split by. */
export function takeGroup(words: Words, table: CatalogueTable): string | undefined {
  const part =
    table.dateColumn &&
    words.take(
      "(?<=(?:by|per|each|which|what|·) )(hour|weekday|day|week|month|quarter|year)s?|(month|week|year|quarter)ly|over time",
    );
  const group = part
    ? `${table.dateColumn}:${part[1] ?? part[2] ?? "month"}`
    : labelColumns(table).find(({ name }) => contentWords(name).length > 0 && words.takeName(name))?.name;
  if (group) words.take("(?:per|each)(?= ·)");
  return group;
}
