import type { Catalogue, CatalogueColumn, CatalogueTable } from "@feed/core";
import { COUNT, countOf, type Period, readPeriods } from "./periods.js";

/** What is asked for. `list` is the rows themselves. */
export type Operation = "total" | "count" | "average" | "largest" | "smallest" | "latest" | "breakdown" | "list";

/** Rows that a question picks by name: those whose `column` is `value`, or holds it. */
export interface Subject {
  readonly column: string;
  readonly value: string;
  readonly isWhole: boolean;
}

/** A question as far as it was understood. It is plain JSON, so that a follow-up can build on it. */
export interface Reading {
  readonly table: string;
  readonly operation: Operation;
  /** The column that the question names. In a ledger `spent` or `received`; unset where it does not say which. */
  readonly measure?: string;
  /** A column, or a part of the date such as `date:month`. */
  readonly group?: string;
  /** The "5" of "top 5". */
  readonly limit?: number;
  /** Several in one column are compared; those in different columns all hold. */
  readonly subjects: readonly Subject[];
  /** Several are compared. */
  readonly periods: readonly Period[];
  /** The words that were not understood. */
  readonly unread: readonly string[];
}

/** Longer questions are never plain enough, and the bound keeps the work small. */
const LONGEST_QUESTION = 400;

const OPERATIONS: readonly (readonly [Operation, string])[] = [
  [
    "breakdown",
    "where (?:\\w+ ){1,5}?(?:go|goes|going|gone|went)|(?:the )?most on|break(?:down)?|broken|summari[sz]e|summary|overview",
  ],
  ["average", "average|the mean"],
  ["largest", "largest|biggest|highest|most expensive|maximum|top|most(?! recent)"],
  ["smallest", "smallest|lowest|cheapest|minimum|least"],
  ["latest", "latest|last|most recent|recent|newest|current"],
  ["count", "how many|number of|how often|count"],
  ["total", "how much|totals?|sum|altogether"],
  ["list", "list|show"],
];
const SPENT =
  "spend|spends|spent|spending|pay|(?<!(?:get|got|was i) )paid|costs?|expenses?|purchases?|payments?|charges?|outgoings|(?:money|went|goes|go) out";
const RECEIVED = "earn|earned|earnings|income|received?|paid|deposits?|(?:money|came|comes|come) in";
const USED = "use|used|usage|consumed?|consumption";
const FOLLOW_UP = /^\W*(?:and|what about|how about|same|now)\b/;
const JOINS = /\w.*\b(?:and|or|versus|vs|than)\b|\bcompar/;
const HOLDINGS = /\b(?:(?:i|we) have|(?:i|we) got|is (?:in|on))\b/;
const FILLERS = new Set(
  `a about all am amount amounts an and any are at be been by compare compared comparison data did difference do
  does down each entries far file for from get give go got had has have how i in is it ive just me money more my now of on one or
  our overall per please record records result results row rows s same so tell than that the there this time times to
  transaction transactions us versus vs was we were what whats when which with you between less visit visits made make`.split(
    /\s+/,
  ),
);

/** The words of a text in lower case and without accents. */
export function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
}

/** The words that say what a question is about. */
export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLERS.has(word));
}

/** A pattern for a name, in the singular or the plural. */
function nameOf(name: string): string {
  return `${wordsOf(name)
    .join(" ")
    .replace(/(?<=\p{L}{3})(?:ies|y|s)$/u, "")}(?:s|es|y|ies)?`;
}

/** The words of a question that nothing has explained yet. */
class Words {
  #rest: string;

  constructor(text: string) {
    this.#rest = ` ${wordsOf(text).join(" ")} `;
  }

  get unread(): string[] {
    return contentWords(this.#rest);
  }

  /** Takes out what matches, and returns the first match with its groups. */
  take(pattern: string): RegExpMatchArray | undefined {
    const whole = new RegExp(`(?<= )(?:${pattern})(?= )`, "u");
    const match = whole.exec(this.#rest) ?? undefined;
    this.#rest = this.#rest.replace(new RegExp(whole, "gu"), "·");
    return match;
  }
}

/** Reads a question on the table that explains most of its words. `earlier` is the reading that a follow-up changes. */
export function readQuestion(
  question: string,
  { tables }: Catalogue,
  today: string,
  earlier?: Reading,
): Reading | undefined {
  if (question.length > LONGEST_QUESTION) return undefined;
  const text = plain(question).replace(/\s+/g, " ");
  return tables
    .toSorted((a, b) => Number(b.name === earlier?.table) - Number(a.name === earlier?.table))
    .flatMap((table) => readOn(table, text, today, earlier?.table === table.name ? earlier : undefined) ?? [])
    .sort((a, b) => a.unread.length - b.unread.length)[0];
}

function readOn(table: CatalogueTable, text: string, today: string, earlier: Reading | undefined): Reading | undefined {
  const range = table.columns.find(({ name }) => name === table.dateColumn)?.range;
  const dates = range && { from: range.from.slice(0, 10), to: range.to.slice(0, 10) };
  const { periods, rest } = table.dateColumn ? readPeriods(text, today, dates) : { periods: [], rest: text };
  const words = new Words(rest);
  words.take("(?:can|could|would) you");
  const subjects = takeWholeValues(words, table).sort(
    (a, b) => text.indexOf(plain(a.value)) - text.indexOf(plain(b.value)) || a.value.length - b.value.length,
  );
  const limit = words.take(
    `(?<=(?:top|last|latest|recent|largest|biggest|smallest) )${COUNT}|${COUNT}(?= (?:most|latest|largest|biggest|highest|smallest|lowest))`,
  );
  const asked = OPERATIONS.filter(([, pattern]) => words.take(pattern)).map(([operation]) => operation);
  const measure = takeMeasure(words, table);
  const group = takeGroup(words, table);
  const namesTable = words.take(nameOf(table.name)) !== undefined;
  subjects.push(...takePartsOfValues(words, table));

  const isFollowUp = earlier !== undefined && (FOLLOW_UP.test(text) || (asked.length === 0 && !measure));
  const base = isFollowUp ? earlier : undefined;
  if (!measure && !group && !namesTable && asked.length + subjects.length + periods.length === 0) return undefined;
  const kept = asked.length === 0 && !group ? base : undefined;
  const reading = {
    table: table.name,
    measure: measure ?? base?.measure,
    limit: limit ? countOf(limit[0]) : kept?.limit,
    subjects: subjects.length > 0 ? subjects : (base?.subjects ?? []),
    periods: periods.length > 0 ? periods : (base?.periods ?? []),
  };
  const operation = kept?.operation ?? operationFor(asked, group, reading.measure, table);
  const byDefault = table.groups.find((name) => !reading.subjects.some(({ column }) => column === name));
  // "The average by month" and "the largest last payment" ask for two things at once.
  const clashes = asked.filter((other) => other !== operation && other !== "total" && other !== "list");
  const isPerGroup = group !== undefined && !["breakdown", "largest", "smallest"].includes(operation);
  // "Uber and groceries" does not mean the rows that are both, and what one has is not what one spent or received.
  const isList = new Set(subjects.map(({ column }) => column)).size > 1 && periods.length < 2 && JOINS.test(text);
  const asksHoldings = table.isLedger && operation === "total" && !measure && HOLDINGS.test(text);
  return {
    ...reading,
    operation,
    group: group ?? kept?.group ?? (operation === "breakdown" ? byDefault : undefined),
    unread: [
      ...words.unread,
      ...clashes,
      ...(isPerGroup ? [group] : []),
      ...(isList ? ["and"] : []),
      ...(asksHoldings ? ["have"] : []),
    ],
  };
}

function operationFor(
  asked: readonly Operation[],
  group: string | undefined,
  measure: string | undefined,
  table: CatalogueTable,
): Operation {
  const [first] = asked;
  const isAdditive = table.columns.find(({ name }) => name === (measure ?? table.mainMeasure))?.isAdditive ?? false;
  // "How many kWh" asks for a total.
  if (first === "count" && measure && isAdditive && !table.isLedger) return group ? "breakdown" : "total";
  if (first && first !== "total" && first !== "list") return first;
  if (group) return "breakdown";
  if (first === "list") return "list";
  return isAdditive ? "total" : "list";
}

/** Columns whose values can be a subject, those that totals are broken down by first. */
function labelColumns({ columns, groups, isLedger }: CatalogueTable): CatalogueColumn[] {
  const place = ({ name }: CatalogueColumn): number => (groups.includes(name) ? groups.indexOf(name) : groups.length);
  return columns
    .filter(({ name, type }) => type === "text" && !(isLedger && name === "flow"))
    .sort((a, b) => place(a) - place(b));
}

/** The longest first, so that "Uber Eats" is not taken for "Uber". */
function takeWholeValues(words: Words, table: CatalogueTable): Subject[] {
  const own = new RegExp(`^(?:${[SPENT, RECEIVED, ...OPERATIONS.map(([, pattern]) => pattern)].join("|")})$`);
  return labelColumns(table)
    .flatMap(({ name, named = [], values = [] }) =>
      [...new Set([...named, ...values])].map((value) => ({ column: name, value, isWhole: true })),
    )
    .filter(({ value }) => contentWords(value).length > 0 && /\p{L}/u.test(value) && !own.test(plain(value)))
    .sort((a, b) => wordsOf(b.value).length - wordsOf(a.value).length)
    .flatMap((subject) => {
      const match = words.take(nameOf(subject.value));
      return match ? [subject] : [];
    });
}

/** The longest run of unread words that is part of a value which the question names: "bakery" in "Corner Bakery". */
function takePartsOfValues(words: Words, table: CatalogueTable): Subject[] {
  const found: Subject[] = [];
  for (let length = 3; length > 0; length--) {
    for (const { name: column, named = [] } of labelColumns(table)) {
      for (const value of named) {
        const written = value.split(/\s+/);
        for (let at = 0; at + length <= written.length; at++) {
          for (const part of [
            written.slice(at, at + length).join(" "),
            ...(length === 1 ? (written[at]?.match(/\p{L}+/gu) ?? []) : []),
          ]) {
            const isName = contentWords(part).some((word) => /\p{L}{3}/u.test(word));
            if (isName && words.take(nameOf(part))) found.push({ column, value: part, isWhole: false });
          }
        }
      }
    }
  }
  return found;
}

function takeMeasure(words: Words, { columns, isLedger, mainMeasure }: CatalogueTable): string | undefined {
  const ways = isLedger ? [words.take(SPENT) && "spent", words.take(RECEIVED) && "received"].filter(Boolean) : [];
  const numbers = columns.filter(({ name, type }) => type === "number" && !(isLedger && name === "amount"));
  const named = numbers.toSorted((a, b) => b.name.length - a.name.length).find(({ name }) => words.take(nameOf(name)));
  if (named || isLedger) return named?.name ?? (ways.length === 1 ? ways[0] : undefined);
  const { unit = "" } = numbers.find(({ name }) => name === mainMeasure) ?? {};
  const isMoney = /^(?:[A-Z]{3}|\p{Sc}|)$/u.test(unit) && /amount|cost|price|total|spen[dt]/i.test(mainMeasure ?? "");
  const verb = words.take(isMoney ? SPENT : USED);
  const ofUnit = wordsOf(unit).length > 0 ? words.take(nameOf(unit)) : undefined;
  return (verb ?? ofUnit) && mainMeasure;
}

function takeGroup(words: Words, table: CatalogueTable): string | undefined {
  const part =
    table.dateColumn &&
    words.take(
      "(?<=(?:by|per|each|every|which|what|largest|biggest|highest|·) )(hour|weekday|day|week|month|quarter|year)s?|(month|week|year|quarter)ly",
    );
  if (part) return `${table.dateColumn}:${part[1] ?? part[2]}`;
  return labelColumns(table).find(({ name }) => contentWords(name).length > 0 && words.take(nameOf(name)))?.name;
}
