import { rowsWhere, storeTexts } from "../cells/store.js";
import { hasWord } from "../field-names.js";
import { findColumn } from "../find-column.js";
import { isCalledFee, isPlainAmount } from "../ledger/choose-amount.js";
import { findLedger } from "../ledger/find-ledger.js";
import { paymentFlow } from "../ledger/statuses.js";
import type { Settings } from "../options.js";
import type { Collection } from "../shape/outline.js";
import { mapInSlices, type Steps } from "../steps.js";
import type { Column, NumberColumn, Table, TextColumn } from "../table.js";
import * as words from "../vocabulary.js";
import { askForTotal } from "./ask-for-total.js";
import { groupsOf, type Lead } from "./groups.js";
import { mixesSubjects, settleNumbers } from "./number-roles.js";
import {
  derivedTexts,
  type OpenColumn,
  type OpenDates,
  type OpenNumbers,
  type OpenTable,
  reportUnreadable,
  type Warn,
} from "./open-table.js";
import { readColumns } from "./read-columns.js";
import { settleTexts } from "./text-roles.js";

/** Among more measures than this, none of them known, no one stands out. */
export const FEW_MEASURES = 4;

/** A table, and what its overview needs besides. */
export interface Understanding {
  readonly table: Table;
  /** The numbers that lead no breakdown, but have a summary. */
  readonly others: readonly NumberColumn[];
}

/** Reads a list of records as a table, and finds what each column is where the settings do not say. */
export function* understandTable(
  name: string,
  collection: Collection,
  settings: Settings,
  warn: Warn,
): Steps<Understanding & { fields: readonly string[] }> {
  const { fields, columns: own, rowCount } = yield* readColumns(collection, settings, warn);
  const columns = [...own, ...(yield* ownerColumn(collection, own))];
  let hasAsked = false;
  const open: OpenTable = {
    ...collection,
    rowCount,
    columns,
    numbers: columns.filter((column) => column.type === "number"),
    texts: columns.filter((column) => "codes" in column),
    date: dateOf(columns, settings),
    warn: (warning) => {
      hasAsked ||= warning.code.startsWith("unknown_") || warning.code === "possible_total";
      warn(warning);
    },
  };
  yield* settleTexts(open);
  const found = yield* findLedger(open, settings);
  const { ledger, order, sources = [] } = found ?? {};
  for (const column of open.numbers) {
    if (!sources.includes(column)) settleNumbers(column, open, settings.isMeasure(column.field));
    yield;
  }

  const named = settings.measures?.flatMap((given) => findColumn({ columns: open.numbers }, given) ?? []);
  // Where the amount is in doubt, the total of other money would be taken for it.
  const isInDoubt = found !== undefined && !ledger && !named;
  // Beside a ledger, an unknown number is a code or a foreign amount.
  const summarised = (
    named ?? open.numbers.filter((column) => hasSummary(column) && !(ledger && column.role === "number"))
  ).filter(
    (column) =>
      !(ledger && sources.includes(column)) &&
      !(isInDoubt && column.role === "amount" && !column.signsApart && !column.declared.role),
  );
  const leading = named
    ? summarised
    : ledger
      ? []
      : leadingOf(
          summarised.filter((column) => !(found && isCalledFee(column))),
          open,
        );
  const measures = [...(ledger ? [ledger.spent, ledger.received] : []), ...leading];
  for (const column of [...summarised, ...(open.date ? [open.date] : [])]) reportUnreadable(column, warn);
  if (!ledger && !named && !hasAsked) askForTotal(leading[0], summarised, open);

  const lead: Lead = ledger
    ? "ledger"
    : leading.length > 0
      ? "measure"
      : summarised.length > FEW_MEASURES
        ? "nothing"
        : "count";
  const flow = ledger?.flow ?? (leading[0]?.money ? paymentFlow(open) : undefined);
  const owner = collection.kind === "nested" ? open.texts.filter(({ derivedFrom }) => derivedFrom) : [];
  const groups: TextColumn[] = settings.groups?.flatMap(
    (given) => findColumn({ columns: open.texts }, given) ?? [],
  ) ?? [...groupsOf({ ...open, texts: open.texts.filter(({ derivedFrom }) => !derivedFrom) }, lead), ...owner];
  const added = ledger ? [ledger.spent, ledger.received, ledger.flow] : [];
  makeRoomFor(added, columns);
  const table = {
    name,
    rowCount,
    columns: [...columns, ...added],
    date: open.date,
    measures,
    groups,
    ledger,
    flow,
    order,
  };
  return { table, others: summarised.filter((column) => !leading.includes(column)), fields };
}

/** The records within other records say which they are part of. */
function* ownerColumn({ kind, owners }: Collection, columns: readonly OpenColumn[]): Steps<OpenColumn[]> {
  if (kind !== "nested" || !owners.some(Boolean) || columns.some(({ name }) => name === "part_of")) return [];
  const fields = new Set<string>();
  const names = yield* mapInSlices(owners, (owner) => owner && fields.add(owner.field) && owner.name);
  const column = derivedTexts("part_of", "text", yield* storeTexts(names), [...fields]);
  return [{ ...column, label: "part of", words: ["part", "of"], declared: {}, settled: false }];
}

/** The fullest column of dates, and of those the first that says when a record happened. */
function dateOf(columns: readonly OpenColumn[], { dateField }: Settings): OpenDates | undefined {
  const dates = columns.filter((column) => column.type === "date" || column.type === "timestamp") as OpenDates[];
  if (dateField !== undefined) return findColumn({ columns: dates }, dateField);
  const filled = dates.map(({ values }) => values.reduce((count, time) => count + (Number.isNaN(time) ? 0 : 1), 0));
  const full = dates.filter((_, at) => filled[at] === Math.max(...filled));
  const merit = (column: OpenDates): number =>
    column.words.includes("due") ? 0 : (column.monthly ? 0 : 2) + (hasWord(column.words, words.SIDE_DATE) ? 0 : 1);
  // A few pending rows without a booking date do not make the value date the better one.
  const nearlyFull = dates.filter((_, at) => (filled[at] as number) >= 0.8 * Math.max(...filled));
  return [...full, ...nearlyFull].sort((a, b) => merit(b) - merit(a))[0];
}

function hasSummary(column: OpenNumbers): boolean {
  return column.role !== "id" && !mixesSubjects(column) && !(column.role === "number" && column.money);
}

function leadingOf(numbers: readonly OpenNumbers[], { kind, rowCount }: OpenTable): OpenNumbers[] {
  const additive = numbers.filter((column) => column.additive);
  const money = additive.filter((column) => column.money);
  const isMostlyFilled = ({ values }: OpenNumbers): boolean =>
    2 * rowsWhere(rowCount, (row) => !Number.isNaN(values[row])).length > rowCount;
  const best =
    additive.find((column) => column.signsApart) ??
    money.find(isPlainAmount) ??
    money.find((column) => hasWord(column.words, words.LEDGER)) ??
    money.find((column) => words.MONEY_OUT.has(column.words.join())) ??
    money.find((column) => /^(?:revenue|sales)$/.test(column.words.join())) ??
    money.find((column) => hasWord(column.words, words.MONEY_OUT)) ??
    money.find((column) => !column.words.includes("budget")) ??
    money[0] ??
    additive.find((column) => hasWord(column.words, words.COUNTED)) ??
    additive.find((column) => words.SUM.has(column.words.join())) ??
    (numbers.length <= FEW_MEASURES && kind !== "keyed" ? additive.find(isMostlyFilled) : undefined);
  return best ? [best] : [];
}

/** A column of the data that is called "spent" gives way to the ledger's. */
function makeRoomFor(added: readonly Column[], columns: readonly OpenColumn[]): void {
  for (const column of columns) {
    if (added.some(({ name }) => name === column.name)) column.name = `${column.name}_as_written`;
  }
}
