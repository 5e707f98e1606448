import { rowsWhere } from "../cells/store.js";
import { hasWord, wordsOf } from "../field-names.js";
import { derivedTexts, hasFewLabels, mayBe, type OpenTable, type OpenTexts, settle } from "../roles/open-table.js";
import { FLOWS, type TextColumn } from "../table.js";
import { declaredMeanings } from "./marks.js";
import {
  namesKind,
  namesRefusal,
  namesStatus,
  saysAuthorised,
  saysChecked,
  saysDone,
  saysFailed,
  saysPending,
} from "./words.js";

export const [OUT, IN, TRANSFER, FAILED, PENDING] = [1, 2, 3, 4, 5] as const;

const MOST_STATES = 20;
/** Whoever asks about orders or invoices means the open and the cancelled ones too, or filters them out. */
const NO_PAYMENT = new Set(["order", "orders", "invoice", "invoices", "booking", "bookings", "claim", "claims"]);

/** What a status such as "DECLINED" says of its row, if it keeps the row out of the totals. */
export function flowOfStatus(label: string): "failed" | "pending" | undefined {
  return saysFailed(label) ? "failed" : saysPending(label) ? "pending" : undefined;
}

/** The code in `FLOWS` of each row that a status calls failed or pending, and the columns that say so. */
export function statesOf(
  table: OpenTable,
  keepsOut: (label: string) => boolean = (): boolean => true,
): { states: Uint32Array; fields: string[] } {
  const states = new Uint32Array(table.rowCount);
  // An API may list the pending payments apart from the booked ones.
  if (saysPending(table.path.at(-1) ?? "") && !saysDone(table.path.at(-1) ?? "")) states.fill(PENDING);
  const fields: string[] = [];
  for (const column of table.texts) {
    const byCode = statesByCode(column)?.map((state, code) => (keepsOut(column.labels[code] as string) ? state : 0));
    if (!byCode) continue;
    settle(column, "status", "it says which rows failed or are pending");
    const meanings = column.labels.flatMap((label, code) =>
      label ? [[label, FLOWS[byCode[code] as number] || "done"]] : [],
    );
    if (!namesRefusal(column.field)) column.meanings = Object.fromEntries(meanings);
    fields.push(column.field);
    for (let row = 0; row < states.length; row++) states[row] ||= byCode[column.codes[row] as number] as number;
  }
  markPendingByDates(table, states);
  return { states, fields };
}

/** Some banks write "pending" where the booking date will stand, or there in a row that heads the pending ones. */
function markPendingByDates({ columns, numbers }: OpenTable, states: Uint32Array): void {
  for (const column of columns) {
    if (column.type !== "date" && column.type !== "timestamp") continue;
    const undated = [...column.unreadable];
    undated.forEach(([row, text], at) => {
      if (!saysPending(text) && !/^offen$/i.test(text)) return;
      const isHeading = numbers.every(({ values }) => Number.isNaN(values[row]));
      states.fill(PENDING, row, isHeading ? undated[at + 1]?.[0] : row + 1);
    });
  }
}

function statesByCode(column: OpenTexts): number[] | undefined {
  const { labels, field, role } = column;
  if (!mayBe(column, "status") || !(role === "status" || hasFewLabels(column, MOST_STATES))) return undefined;
  if (namesRefusal(field)) return labels.map((label) => (label ? FAILED : 0));
  const codeOf = (meaning: string | undefined): number =>
    meaning === "failed" ? FAILED : meaning === "pending" ? PENDING : 0;
  const flag = wordsOf(field).length <= 2 ? codeOf(flowOfStatus(field)) : 0;
  const declared = declaredMeanings(column);
  const isBookedLater = labels.some(saysDone);
  const flowOf = (label: string): string | undefined =>
    isBookedLater && saysAuthorised(label) ? "pending" : flowOfStatus(label);
  const byCode = labels.map((label, code) =>
    flag && !declared[code] ? (/^(?:true|yes|y|1)$/i.test(label) ? flag : 0) : codeOf(declared[code] ?? flowOf(label)),
  );
  // Under another name, most labels must be states.
  const isState = (label: string, code: number): boolean =>
    wordsOf(label).length <= 2 && (byCode[code] !== 0 || saysDone(label));
  const isStatus =
    role === "status" ||
    flag !== 0 ||
    declared.length > 0 ||
    namesStatus(field) ||
    labels.filter(isState).length >= (namesKind(field) ? 2 / 3 : 1 / 2) * (labels.length - 1);
  if (isStatus) return byCode.some(Boolean) ? byCode : undefined;
  // A card may give "Reserved" as the type of a purchase until it is booked.
  const reserved = labels.map((label) =>
    namesKind(field) && /^(?:reserv\p{L}*|pending)(?: bel\p{L}+| amount)?$/iu.test(label) && saysPending(label)
      ? PENDING
      : 0,
  );
  return reserved.some(Boolean) ? reserved : undefined;
}

/** A column of statuses that sets some counted rows apart by a word that we cannot read. */
export function findUnknownStatus(
  { texts }: OpenTable,
  isCounted: (row: number) => boolean,
): { column: OpenTexts; rows: Uint32Array } | undefined {
  for (const column of texts.filter(
    (text) => !text.declared.role && !text.declared.values && hasFewLabels(text, MOST_STATES),
  )) {
    const { labels, codes, field, words } = column;
    const isKnown = labels.map(
      (label) => saysDone(label) || saysAuthorised(label) || flowOfStatus(label) !== undefined,
    );
    // A "state" may as well be Ohio.
    const isStatus = namesStatus(field) && (!words.includes("state") || isKnown.includes(true));
    if (!isStatus || labels.length === 2) continue;
    const isUnknown = labels.map((label, code) => label !== "" && !isKnown[code] && !saysChecked(label));
    const rows = rowsWhere(codes.length, (row) => isUnknown[codes[row] as number] === true && isCounted(row));
    if (rows.length > 0) return { column, rows };
  }
  return undefined;
}

/** For a list of payments that all go one way, which of them failed or are pending. */
export function paymentFlow(table: OpenTable): TextColumn | undefined {
  const names = [wordsOf(table.path.at(-1) ?? ""), ...table.columns.map(({ words }) => words)];
  const isDeclared = table.texts.some(({ declared }) => declared.role === "status");
  const areOrders = !isDeclared && names.some((name) => hasWord(name, NO_PAYMENT));
  const { states, fields } = statesOf(table, (label) => !areOrders || /declin|fail|revert|denied/i.test(label));
  return states.some(Boolean) ? derivedTexts("flow", "status", { codes: states, labels: FLOWS }, fields) : undefined;
}
