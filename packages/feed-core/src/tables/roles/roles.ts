import { isBlank, listRows } from "../cells/column.js";
import { isIdentifier } from "../cells/type-columns.js";
import { hasWord, inLowerCase, rankOf } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import * as words from "../vocabulary.js";
import { distinctCells, type Labels, labelsOf } from "./labels.js";
import { isPlainAmount, type Ledger, withLedgers } from "./ledger.js";
import { type Measure, measuresOf, reportUnreadable } from "./measures.js";
import { type Column, namedColumns, type Table, type Warn } from "./table.js";

/** A field to break totals down by. */
export interface Group extends Labels {
  readonly name: string;
}

/** What each column of a table is good for. */
export interface Roles {
  /** The measures that lead breakdowns. Without any, groups are counted. */
  readonly leading: readonly Measure[];
  readonly others: readonly Measure[];
  readonly groups: readonly Group[];
  /** The ISO date of each row. */
  readonly dates: readonly (string | undefined)[] | undefined;
}

const MOST_GROUPS = 4;
/** A column whose name says nothing is a group only if it has no more labels than this. */
const MOST_LABELS = 50;
/** Among more measures than this, none of them known, no one stands out. */
export const FEW_MEASURES = 4;

/** Decides which columns are measures, groups and the date, where the options do not say. */
export function rolesOf(table: Table, options: EvidenceOptions, warn: Warn): Roles {
  const measures = withLedgers(measuresOf(table, options, warn), table, options, warn);
  const leading = options.measures ? measures : leadingOf(measures, table);
  const columns = options.groups ? namedColumns(table, options.groups) : groupColumns(table, measures, leading);
  const date = dateColumn(table, options);
  if (date) reportUnreadable(date, warn);
  for (const measure of leading) if ("rule" in measure) reportGaps(measure, table, warn);
  return {
    leading,
    others: measures.filter((measure) => !leading.includes(measure)),
    groups: columns.map(({ name, cells }) => ({ name: inLowerCase(name), ...labelsOf(cells) })),
    dates: date?.typed?.kind === "date" ? date.typed.values : undefined,
  };
}

/** An empty cell is ordinary, but for the amount of a transaction. */
function reportGaps({ units, source }: Measure, { columns }: Table, warn: Warn): void {
  const reported = new Set(columns.flatMap(({ typed }) => (typed?.kind === "number" ? typed.unreadable : [])));
  const gaps: number[] = [];
  units.forEach((value, row) => {
    if (value === undefined && !reported.has(row)) gaps.push(row + 1);
  });
  if (gaps.length > 0)
    warn({ code: "missing_amount", message: `"${source}" is empty in ${listRows("record", gaps)}.` });
}

function leadingOf(measures: readonly (Measure | Ledger)[], { kind }: Table): Measure[] {
  const additive = measures.filter((measure) => measure.additive);
  const best =
    additive.find((measure) => "rule" in measure && !measure.secondary) ??
    additive.find((measure) => measure.money && isPlainAmount(measure)) ??
    additive.find((measure) => measure.money && hasWord(measure.words, words.LEDGER)) ??
    additive.find((measure) => measure.money && hasWord(measure.words, words.MONEY_OUT)) ??
    additive.find((measure) => measure.money && !measure.words.includes("budget")) ??
    additive.find((measure) => measure.money) ??
    additive.find((measure) => hasWord(measure.words, words.COUNTED)) ??
    additive.find((measure) => words.SUM.has(measure.words.join())) ??
    (measures.length <= FEW_MEASURES && kind !== "keyed" ? additive.find(isMostlyFilled) : undefined);
  return best ? [best] : [];
}

function isMostlyFilled({ units }: Measure): boolean {
  return 2 * units.filter((value) => value !== undefined).length > units.length;
}

function groupColumns(table: Table, measures: readonly Measure[], leading: readonly Measure[]): Column[] {
  const dividing = new Set(measures.flatMap(({ dividers }) => dividers.map(({ cells }) => cells)));
  const unfit = [words.PROSE, words.CURRENCY_FIELD, words.UNIT_FIELD, words.BOUND];
  const texts = table.columns.filter(
    (column) => !column.typed && !dividing.has(column.cells) && !unfit.some((list) => hasWord(column.words, list)),
  );
  // Counting the labels of a wide table of statistics answers no question.
  const wide = leading.length === 0 && measures.length > FEW_MEASURES;
  const groups = texts
    .map((column) => ({ column, rank: groupRank(column) }))
    .filter(({ column, rank }) => (!wide || rank === 0) && isGroup(column, rank, leading.length > 0))
    .sort((a, b) => a.rank - b.rank || a.column.words.length - b.column.words.length)
    .slice(0, MOST_GROUPS)
    .map(({ column }) => column);
  if (leading.length === 0 || groups.some((column) => groupRank(column) === 0)) return groups;

  // With no category, the names of the records say best where an amount went.
  const [label] = texts
    .filter(({ words: name, cells }) => !isIdentifier(name) && cells.some((cell) => !isBlank(cell)))
    .filter(({ cells }) => cells.length === 1 || distinctCells(cells, 1) === undefined)
    .sort((a, b) => rankOf(a.words, words.NAMES) - rankOf(b.words, words.NAMES));
  if (!label || (groups.length > 0 && !("rule" in (leading[0] as Measure)))) return groups;
  return [label, ...groups.filter((column) => column !== label)];
}

/** "Team name" ranks as a team does, while "team id" is no group. */
function groupRank({ words: name }: Column): number {
  const rank = rankOf(name.filter((word) => word !== "name").slice(-1), words.GROUPS);
  return rank === 0 && name.includes("sub") ? 1 : rank;
}

function isGroup({ words: name, cells }: Column, rank: number, totalled: boolean): boolean {
  const known = rank < words.GROUPS.length;
  if (!known && (isIdentifier(name) || hasWord(name, words.COORDINATE))) return false;
  if (rank === 0 && totalled) return cells.some((cell) => !isBlank(cell));
  const repeated = known ? cells.length - 1 : Math.min(cells.length / 2, MOST_LABELS);
  const labels = distinctCells(cells, Math.min(repeated, 20_000));
  return labels !== undefined && labels.length > 1 && labels.every((label) => String(label).length <= 80);
}

function dateColumn(table: Table, { dateField }: EvidenceOptions): Column | undefined {
  if (dateField !== undefined) return namedColumns(table, [dateField])[0];
  const dates = table.columns.filter(({ typed }) => typed?.kind === "date");
  return dates.find((column) => !hasWord(column.words, words.SIDE_DATE)) ?? dates[0];
}
