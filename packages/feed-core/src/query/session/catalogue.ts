import { counted } from "../../document/counted.js";
import { shortened } from "../../document/quote.js";
import type { Catalogue, CatalogueColumn, CatalogueTable } from "../catalogue-types.js";
import { namedIn } from "../label-search.js";
import type { ColumnInfo, TableInfo } from "../query-table.js";
import { holdsNames } from "../result/filter-words.js";
import { writeNumber } from "../result/numbers.js";
import { asValue, sizeOfLine, thatFit } from "./block-lines.js";

/** A column with at most this many values shows them all, and any other shows a few. */
const MOST_VALUES = 40;
const FEW_VALUES = 5;
const LONGEST_VALUE = 48;

/** How much is said of each column, from most to least. The first that fits is taken. */
const DETAILS = [
  { values: MOST_VALUES, examples: 3, ranges: true },
  { values: 20, examples: 2, ranges: true },
  { values: 8, examples: 1, ranges: true },
  { values: 0, examples: 0, ranges: false },
] as const;
type Detail = (typeof DETAILS)[number];

export function catalogueOf(tables: readonly TableInfo[], question: string): Catalogue {
  const named = namedIn(question);
  const describe = (column: ColumnInfo): CatalogueColumn => {
    const { name, type, unit, range, labels, additive = false } = column;
    const write = (value: string): string => (type === "number" ? writeNumber(value, column, unit) : value);
    const hasAllValues = column.hasAllLabels === true && (labels?.length ?? 0) <= MOST_VALUES;
    return {
      ...{ name, type, role: column.role, isAdditive: additive },
      ...(unit && { unit }),
      ...(column.units && { unitColumn: column.units.name }),
      ...(range && { range: { from: write(range.from), to: write(range.to) } }),
      ...(labels && { values: labels.slice(0, hasAllValues ? MOST_VALUES : FEW_VALUES), hasAllValues }),
      ...(labels && holdsNames(column) && { named: named(column) }),
    };
  };
  return {
    tables: tables.map(({ name, rowCount, columns, date, measures, groups, ledger }) => ({
      name,
      rows: rowCount,
      columns: columns.map(describe),
      ...(date && { dateColumn: date.name }),
      ...(measures[0] && { mainMeasure: measures[0].name }),
      groups: groups.map((column) => column.name),
      isLedger: ledger !== undefined,
    })),
  };
}

/** The catalogue for a model, within `room`. It is the same for every question, so that vendors can cache it. */
export function catalogueLines({ tables }: Catalogue, room: number): string[] {
  // A short list is shown whole in the evidence, so its values are the first to go.
  const isShort = ({ rows }: CatalogueTable): boolean => rows <= 12;
  const least = DETAILS.at(-1) as Detail;
  const attempts = [[DETAILS[0], DETAILS[0]] as const, ...DETAILS.map((detail) => [detail, least] as const)];
  for (const [ofLong, ofShort] of attempts) {
    const lines = tables.map((table) => tableLine(table, isShort(table) ? ofShort : ofLong));
    if (lines.reduce((size, line) => size + sizeOfLine(line), 0) <= room) return lines;
  }
  const longest = Math.max(120, Math.floor(room / tables.length) - 10);
  const lines = thatFit(
    tables.map((table) => shortened(tableLine(table, least), longest)),
    room - 60,
    sizeOfLine,
  );
  return lines.length < tables.length
    ? [...lines, `And ${counted(tables.length - lines.length, "more table")}.`]
    : lines;
}

function tableLine({ name, rows, columns, isLedger }: CatalogueTable, detail: Detail): string {
  const ledger = isLedger
    ? " Use spent and received for money out and in: they leave out transfers between own accounts and failed rows."
    : "";
  return `${asValue(name)} (${counted(rows, "row")}): ${columns.map((column) => columnText(column, detail)).join("; ")}.${ledger}`;
}

function columnText(column: CatalogueColumn, detail: Detail): string {
  const { name, type, unit, unitColumn, range, values = [], hasAllValues } = column;
  const parts: string[] = [type];
  if (unit ?? unitColumn) parts.push(`in ${unit ? asValue(unit) : `each row's ${unitColumn}`}`);
  if (range && (detail.ranges || type !== "number")) parts.push([...new Set([range.from, range.to])].join(" to "));
  if (type === "text" && values.length > 0) {
    if (hasAllValues && values.length <= detail.values) parts.push(`one of: ${listOf(values)}`);
    else if (detail.examples > 0)
      parts.push(`such as: ${listOf(values.slice(0, column.role === "id" ? 1 : detail.examples))}`);
  }
  return `${name} (${parts.join(", ")})`;
}

function listOf(values: readonly string[]): string {
  return values.map((value) => asValue(shortened(value, LONGEST_VALUE), /[,()]/)).join(", ");
}

/** The values that the question names, in the columns whose values the catalogue may not have shown. */
export function namedLines({ tables }: Catalogue, shown: string): string[] {
  return tables.flatMap((table) =>
    table.columns.flatMap(({ name, named = [], values = [], hasAllValues }) => {
      const isShown = hasAllValues && shown.includes(listOf(values));
      return named.length === 0 || isShown ? [] : `${asValue(table.name)}.${name} has: ${listOf(named)}`;
    }),
  );
}
