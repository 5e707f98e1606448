// A ledger's totals are given only if nothing that we failed to understand could change them.
import type { FeedWarning } from "../../errors.js";
import { listRows } from "../cells/cell.js";
import { rowsWhere } from "../cells/store.js";
import { wordsOf } from "../field-names.js";
import { labelAt, type OpenDates, type OpenNumbers, type OpenTable } from "../roles/open-table.js";
import type { NumberColumn } from "../table.js";
import { directionOfName, isCalledAmount, looksLikeMoney } from "./choose-amount.js";
import { type Movement, termsOf } from "./movement.js";
import { isCalledBalance } from "./running-balance.js";
import { findUnknownStatus, IN, OUT, TRANSFER } from "./statuses.js";
import {
  hintsAtOwnAccount,
  marksNeither,
  namesBalance,
  namesKind,
  saysDone,
  saysOwnTransfer,
  saysPending,
} from "./words.js";

/** A table, as it would be totalled. */
export interface Candidate {
  readonly table: OpenTable;
  readonly movement: Movement;
  readonly signed: NumberColumn;
  readonly flows: Uint32Array;
  readonly unmarked: ReadonlySet<number>;
  /** Whether a running balance or the file's own totals agree with the amounts. */
  readonly isProven: boolean;
  /** The rows whose balance does not follow from the one before. */
  readonly broken: readonly number[];
}

type Doubt = (candidate: Candidate) => FeedWarning | undefined;

/** A total may go without this share of its rows, and say so. Beyond it, the table was misread. */
const ODD_SHARE = 0.02;
/** The last rows, in which a statement may sum itself up, and the most words that it takes to say so. */
const FOOT_ROWS = 3;
const LONGEST_LABEL = 6;
const BARE_TRANSFER = /^transfers?(?: in| out)?$/i;
const AS_READ = "or total the rows as they are read with measures (--measures)";

const ALWAYS: readonly Doubt[] = [
  unmarkedAmounts,
  unreadableAmounts,
  amountElsewhere,
  transferToAnyone,
  onlyTransfers,
  unbookedSection,
];
/** The doubts that the file's own arithmetic settles. */
const UNLESS_PROVEN: readonly Doubt[] = [unknownStatus, strayStatus, rivalAmount, possibleSummary];

/** The first reason not to trust the totals, with the option that settles it. */
export function findDoubt(candidate: Candidate): FeedWarning | undefined {
  for (const doubt of candidate.isProven ? ALWAYS : [...ALWAYS, ...UNLESS_PROVEN]) {
    const found = doubt(candidate);
    if (found) return { code: found.code, message: `No total is given: ${found.message}` };
  }
  return undefined;
}

function records(rows: Iterable<number>): string {
  return listRows(
    "record",
    Array.from(rows, (row) => row + 1),
  );
}

function isCounted(flows: Uint32Array, row: number): boolean {
  return flows[row] === OUT || flows[row] === IN;
}

function unmarkedAmounts({ table, movement: { marks }, unmarked }: Candidate): FeedWarning | undefined {
  // Beside "Debit" and "Credit", a transfer is one or the other. Beside "Expense" and "Income" it is neither.
  const isBudget = marks?.labels.some((label) => /^(?:exp|income|支出|지출)/i.test(label));
  const isNeither = (label: string): boolean => label === "/" || marksNeither(label);
  const rows = [...unmarked].filter((row) => !(marks && isBudget && isNeither(labelAt(marks, row))));
  if (rows.length <= ODD_SHARE * table.rowCount || marks?.declared.role) return undefined;
  const advice = marks ? `Say what the labels of "${marks.field}" mean` : "Declare the column that does";
  return {
    code: "unknown_direction",
    message: `nothing tells whether money went out or in for ${records(rows)}. ${advice} in columns (--columns), ${AS_READ}.`,
  };
}

function unreadableAmounts({ table, signed }: Candidate): FeedWarning | undefined {
  const rows = [...signed.unreadable].filter(([, text]) => /\d/.test(text)).map(([row]) => row);
  // One cell may be a slip of the pen, unless it is a number whose sign alone we cannot read.
  const slips = rows.some((row) => /^[-+(]{2}\d/.test(signed.unreadable.get(row) as string)) ? 0 : 1;
  if (rows.length <= Math.max(slips, ODD_SHARE * table.rowCount)) return undefined;
  return {
    code: "unknown_amount",
    message: `the amount cannot be read in ${records(rows)}. Correct it, set locale (--locale), ${AS_READ}.`,
  };
}

function unknownStatus({ table, flows }: Candidate): FeedWarning | undefined {
  const found = findUnknownStatus(table, (row) => isCounted(flows, row));
  return (
    found && {
      code: "unknown_status",
      message: `"${found.column.field}" has an unknown status in ${records(found.rows)}. Say what it means in columns (--columns), ${AS_READ}.`,
    }
  );
}

/** A cell that says "HOLD" or "Declined" and nothing else, in a column that is about something else. */
function strayStatus({ table, flows }: Candidate): FeedWarning | undefined {
  for (const { labels, codes, field } of table.texts.filter(({ settled }) => !settled)) {
    const says = labels.map((label) => /^(?:hold|pending|declined|failed)$/i.test(label));
    const rows = says.includes(true)
      ? rowsWhere(codes.length, (row) => says[codes[row] as number] === true && isCounted(flows, row))
      : [];
    if (rows.length === 0) continue;
    return {
      code: "unknown_status",
      message: `"${field}" may give a status in ${records(rows)}. If it does, say so in columns (--columns), ${AS_READ}.`,
    };
  }
  return undefined;
}

/** In the export of one account, a bank's category "Transfer" covers money sent to a friend as well. */
function transferToAnyone({ table: { notes, texts, rowCount }, flows }: Candidate): FeedWarning | undefined {
  const category = texts.find(
    ({ role, labels }) => role === "category" && labels.some((label) => BARE_TRANSFER.test(label)),
  );
  if (!notes || !category || category.declared.values || texts.some(({ role }) => role === "account")) return undefined;
  const details = texts.filter(({ role, field }) => role === "text" && !namesKind(field));
  const rows = rowsWhere(
    rowCount,
    (row) =>
      flows[row] === TRANSFER &&
      BARE_TRANSFER.test(labelAt(category, row)) &&
      !details.some((text) => hintsAtOwnAccount(labelAt(text, row))),
  );
  if (rows.length === 0 || details.length === 0) return undefined;
  return {
    code: "unknown_transfer",
    message: `"${category.field}" calls ${records(rows)} a transfer, which may be to another person. Say in columns (--columns) whether that label means transfer or done, ${AS_READ}.`,
  };
}

/** A column that was taken for its signs alone may be the balance, beside amounts that have none. */
function rivalAmount({ table, movement }: Candidate): FeedWarning | undefined {
  const { column } = movement.terms[0];
  if (movement.form === "pair" || isCalledAmount({ ...column, role: "number" })) return undefined;
  const rival = table.numbers.find(
    (other) =>
      !other.settled &&
      !isCalledBalance(other) &&
      other.values.every(Boolean) &&
      other.hasCents &&
      looksLikeMoney(other, table) &&
      table.columns.indexOf(other) < table.columns.indexOf(column),
  );
  return (
    rival && {
      code: "unknown_amount",
      message: `"${rival.field}" could be the amount as well as "${column.field}". Name the one in measures (--measures).`,
    }
  );
}

/** Rows without an amount that have money in another column. Where the balance follows without it, it itemises others. */
function amountElsewhere({ table, movement, flows, isProven }: Candidate): FeedWarning | undefined {
  const used = termsOf(movement).map(({ column }) => column);
  const hasAmount = (row: number): boolean => used.some(({ values }) => values[row]);
  const empty = rowsWhere(table.rowCount, (row) => !flows[row] && !hasAmount(row));
  const standsAlone = ({ values }: OpenNumbers): boolean => !values.some((value, row) => value && hasAmount(row));
  const other = table.numbers
    .filter((column) => !column.settled && empty.some((row) => column.values[row]))
    .filter(({ field }) => ![namesBalance, saysOwnTransfer, saysPending].some((test) => test(field)))
    .find((column) => directionOfName(column) || (!isProven && standsAlone(column) && looksLikeMoney(column, table)));
  return (
    other && {
      code: "unknown_amount",
      message: `"${other.field}" holds money in rows that have no amount. Declare what it is in columns (--columns), ${AS_READ}.`,
    }
  );
}

/** In a bookkeeper's journal every amount leaves one account and reaches another. */
function onlyTransfers({ table, flows }: Candidate): FeedWarning | undefined {
  if (!table.notes || !flows.includes(TRANSFER) || flows.includes(OUT) || flows.includes(IN)) return undefined;
  return {
    code: "unknown_transfer",
    message: "every row reads as a transfer between own accounts. If it is not, declare the columns (--columns).",
  };
}

/** A heading such as "Booked transactions" below some rows says that those are something else. */
function unbookedSection({ table: { date }, flows }: Candidate): FeedWarning | undefined {
  const [heading] = [...(date?.unreadable ?? [])].find(([row, text]) => !flows[row] && saysDone(text)) ?? [0];
  const rows = rowsWhere(heading, (row) => isCounted(flows, row));
  if (rows.length === 0) return undefined;
  return {
    code: "unknown_status",
    message: `${records(rows)} may not be booked yet. Choose the rows to read (--rows), ${AS_READ}.`,
  };
}

/** At either end of a file, a row that is unlike the others may sum them up. */
function possibleSummary({ table, flows, broken }: Candidate): FeedWarning | undefined {
  const { notes, date, rowCount, columns, texts } = table;
  if (!notes || !date) return undefined;
  const last = rowCount - 1;
  const dates = columns.filter(({ type }) => type === "date" || type === "timestamp") as OpenDates[];
  const isUndated = (row: number): boolean => dates.every(({ values }) => Number.isNaN(values[row]));
  // Some statements write each date once, and leave it out in the rows below.
  const omitsDates = date.values.some((_, row) => row > 0 && row < last && isUndated(row) && !isUndated(row + 1));
  const statesBalance = (row: number): boolean =>
    texts.some((text) => {
      const label = labelAt(text, row);
      const isAlone =
        text.codes.indexOf(text.codes[row] as number) === text.codes.lastIndexOf(text.codes[row] as number);
      return (
        wordsOf(label).length <= LONGEST_LABEL &&
        namesBalance(label) &&
        !/transfer|interest|fee/i.test(label) &&
        isAlone
      );
    });
  // Without a header, the details of the account look like one more row.
  const breaksAlone = (row: number): boolean => !notes.hasHeader && broken.length === 1 && broken[0] === row;
  const isOdd = (row: number): boolean =>
    (isUndated(row) && !omitsDates) || ((row === 0 || row === last) && (statesBalance(row) || breaksAlone(row)));
  const rows = rowsWhere(
    rowCount,
    (row) => (row === 0 || row > last - FOOT_ROWS) && isCounted(flows, row) && isOdd(row),
  );
  if (rows.length === 0) return undefined;
  return {
    code: "possible_total",
    message: `${records(rows)} may state a total or a balance. Choose the rows to read (--rows), ${AS_READ}.`,
  };
}
