import { listRows } from "../cells/cell.js";
import { type Decimals, rowsWhere } from "../cells/store.js";
import { hasWord } from "../field-names.js";
import type { Settings } from "../options.js";
import { derivedTexts, type OpenNumbers, type OpenTable, reportUnreadable, settle } from "../roles/open-table.js";
import { compact, firstFilled, type Units, unitsOf } from "../roles/units.js";
import type { Steps } from "../steps.js";
import { FLOWS, type Ledger, type NumberColumn, type Reconciliation, type Table } from "../table.js";
import { COUNTED, LEVEL, MONEY } from "../vocabulary.js";
import { isCalledFee } from "./choose-amount.js";
import { findDoubt } from "./doubts.js";
import { findMovement } from "./find-movement.js";
import { combine, hasNegatives, type Movement, termsOf, usualSign } from "./movement.js";
import { checkStatedTotals, followBalance, type Walk } from "./reconcile.js";
import { findStatementRows } from "./statement-rows.js";
import { FAILED, IN, OUT, statesOf } from "./statuses.js";
import { findAccounts, markTransfersByCategory, markTransfersByPairs } from "./transfers.js";
import { inWholeUnits } from "./whole-units.js";
import { namesBalance, namesForeign } from "./words.js";

/** A table's ledger. There is none where it has amounts that could not be understood, which has been reported. */
export interface FoundLedger extends Pick<Table, "ledger" | "order"> {
  /** The columns that the ledger is made of. */
  readonly sources: readonly OpenNumbers[];
}

/** Finds the money that moves both ways in a table, and what each row did. */
export function* findLedger(table: OpenTable, settings: Settings): Steps<FoundLedger | undefined> {
  const found = yield* findMovement(table, settings);
  if (!found?.movement) return found && { sources: [] };
  const { movement, balance } = found;
  const sources = movement.terms.map(({ column }) => column);
  let signed = signedOf(movement, table);
  yield;
  const { states: flows } = statesOf(table);
  const statementRows = findStatementRows(table, signed);
  for (const row of statementRows) signed.values[row] = Number.NaN;
  report(
    table,
    "rows_skipped",
    statementRows,
    (records) => `A balance or a turnover is stated in ${records}, which no total counts.`,
  );
  yield;

  const followed = balance && !signed.wide ? followBalance(table, balance, signed, flows, signed.units) : undefined;
  const walk = followed && followed.matched > 0 && followed.matched >= followed.broken.size ? followed : undefined;
  // One balance through rows of several currencies shows that those are the shops' currencies.
  if (walk?.broken.size === 0 && signed.units && !walk.keys.includes(signed.units))
    signed = { ...signed, units: undefined };
  for (const row of walk?.moved ?? []) flows[row] = 0;
  for (const row of walk?.unmoved ?? []) flows[row] = FAILED;
  for (let row = 0; row < flows.length; row++) {
    const value = signed.values[row] as number;
    flows[row] ||= value < 0 ? OUT : value > 0 ? IN : 0;
  }
  yield;
  markTransfersByCategory(table, flows);
  const accounts = findAccounts(table, walk);
  if (accounts) yield* markTransfersByPairs(table, accounts, signed, flows);
  if (balance) balance.subjects = accounts;

  const unmarked = withUnmarked(movement, signed, flows);
  const reconciliation = reconciliationOf(table, signed, balance, followed);
  const isDeclared = settings.measures !== undefined || sources.every(({ declared }) => declared.role);
  const isProven = reconciliation?.agrees === true;
  const doubt = isDeclared
    ? undefined
    : findDoubt({ table, movement, signed, flows, unmarked, isProven, broken: [...(walk?.broken.keys() ?? [])] });
  if (doubt) {
    table.warn(doubt);
    for (const column of sources)
      Object.assign(column, { role: "number", reason: "its total is in doubt", spending: undefined });
    return { sources: [] };
  }
  const source = movement.marks ? `"${movement.marks.field}" marks` : "The balance shows";
  report(
    table,
    "unmarked_amount",
    [...unmarked],
    (records) =>
      `${source} ${records} as neither money out nor money in; the totals go without. Declare the direction in columns (--columns).`,
  );
  for (const column of sources) reportUnreadable(column, table.warn);
  reportGaps(signed, new Set(statementRows), balance, table);
  settleOthers(table, movement, signed, balance);

  yield;
  const whole = inWholeUnits(signed);
  const ledger: Ledger = {
    spent: sideOf("spent", whole, flows, OUT),
    received: sideOf("received", whole, flows, IN),
    flow: derivedTexts("flow", "status", { codes: flows, labels: FLOWS }, signed.derivedFrom ?? []),
    signed: whole,
    unmarked,
    rule: ruleOf(movement),
    reconciliation,
  };
  return { ledger, sources, order: walk?.order };
}

function signedOf(movement: Movement, table: OpenTable): NumberColumn {
  const terms = termsOf(movement);
  const decimals = combine(terms, table.rowCount);
  const unreadable = new Map(movement.terms.flatMap(({ column }) => [...column.unreadable]));
  for (const row of unreadable.keys()) {
    if (!movement.terms.some(({ column }) => column.values[row])) decimals.values[row] = Number.NaN;
  }
  for (const { column } of movement.terms) Object.assign(column, unitsOf(column, table, true));
  const derivedFrom = terms.map(({ column }) => column.field);
  const reason = `worked out from ${derivedFrom.map((field) => `"${field}"`).join(", ")}`;
  const named = { name: "amount", field: "amount", label: "amount", role: "amount", reason, derivedFrom } as const;
  return {
    ...named,
    ...decimals,
    ...currenciesOf(movement, decimals),
    type: "number",
    money: true,
    additive: true,
    unreadable,
  };
}

/** Each row of a pair is in the currency of the column that it fills. */
function currenciesOf({ terms: [{ column: first }, other] }: Movement, decimals: Decimals): Units {
  const second = other?.column ?? first;
  if (first.units === second.units && (first.unit === second.unit || !first.unit || !second.unit)) {
    return { unit: first.unit ?? second.unit, units: first.units };
  }
  const sides = [first, second].map(({ unit = "", units, values, field }) => {
    const codes = Uint32Array.from(values, (value, row) => (value ? (units?.codes[row] ?? 1) : 0));
    return derivedTexts("currency", "currency", { codes, labels: units?.labels ?? ["", unit] }, [field]);
  });
  return compact(firstFilled(sides), decimals);
}

function sideOf(name: string, signed: NumberColumn, flows: Uint32Array, flow: number): NumberColumn {
  const values = signed.values.map((value, row) => (flows[row] === flow ? Math.abs(value) : Number.NaN));
  const wide = signed.wide?.map((units, row) =>
    units && flows[row] === flow ? (flow === OUT ? -units : units) : undefined,
  );
  return { ...signed, name, field: name, label: name, values, wide, unreadable: new Map() };
}

/** The rows whose amount has no direction. `signed` gets their amounts, so that a block can say what it goes without. */
function withUnmarked({ terms }: Movement, signed: NumberColumn, flows: Uint32Array): Set<number> {
  const { column, factor } = terms[0];
  if (typeof factor === "number") return new Set();
  const rows = rowsWhere(
    flows.length,
    (row) => !factor[row] && !flows[row] && signed.values[row] === 0 && column.values[row] !== 0,
  );
  for (const row of rows) signed.values[row] = (column.values[row] as number) * 10 ** (signed.scale - column.scale);
  return new Set(rows);
}

/** An empty cell is ordinary, but for the amount of a transaction. */
function reportGaps(
  signed: NumberColumn,
  skipped: ReadonlySet<number>,
  balance: OpenNumbers | undefined,
  table: OpenTable,
): void {
  const { values, unreadable, derivedFrom = [] } = signed;
  const isGap = (row: number): boolean =>
    Number.isNaN(values[row]) && !unreadable.has(row) && !skipped.has(row) && !balance?.values[row];
  report(
    table,
    "missing_amount",
    [...rowsWhere(values.length, isGap)],
    (records) => `"${derivedFrom[0]}" is empty in ${records}.`,
  );
}

function report(
  { warn }: OpenTable,
  code: string,
  rows: readonly number[],
  message: (records: string) => string,
): void {
  if (rows.length > 0)
    warn({
      code,
      message: message(
        listRows(
          "record",
          rows.map((row) => row + 1),
        ),
      ),
    });
}

/** A second amount would give a second, different answer to what was spent. */
function settleOthers(
  { numbers }: OpenTable,
  { terms }: Movement,
  signed: NumberColumn,
  balance: OpenNumbers | undefined,
): void {
  for (const { column } of terms)
    Object.assign(column, { money: true, additive: true, ...(terms.length === 1 && { units: signed.units }) });
  if (balance) settle(balance, "balance", "its name says so");
  for (const column of numbers.filter(({ settled, field }) => !settled && !namesBalance(field))) {
    const isNamed = [MONEY, COUNTED, LEVEL].some((list) => hasWord(column.words, list));
    if (isCalledFee(column) && !namesForeign(column.field)) {
      settle(column, "fee", "its name says so; nothing shows that it is charged on top of the amount");
    } else if (!isNamed || namesForeign(column.field) || hasNegatives(column)) {
      settle(column, "number", "another column is the amount");
    }
  }
}

function ruleOf({ form, terms, marks, fee }: Movement): Ledger["rule"] {
  const [{ column, factor }, other] = terms;
  const onTop = fee ? ` with ${fee.column.label}` : "";
  if (other) {
    const [out, into] = factor === -usualSign(column.values) ? [column, other.column] : [other.column, column];
    return { out: out.label + onTop, in: into.label };
  }
  if (form === "marked") {
    const where = `${column.label}${onTop} where ${marks?.label ?? "the balance"} says money`;
    return { out: `${where} out`, in: `${where} in` };
  }
  const [out, into] = factor === 1 ? ["negative", "positive"] : ["positive", "negative"];
  return { out: `${out} ${column.label}${onTop}`, in: `${into} ${column.label}${onTop}` };
}

function reconciliationOf(
  table: OpenTable,
  signed: NumberColumn,
  balance: OpenNumbers | undefined,
  walk: Walk | undefined,
): Reconciliation | undefined {
  if (balance && walk && walk.matched + walk.broken.size > 0) {
    const advice = "Rows may be missing from the data, or an amount may be wrong.";
    const broken = [...walk.broken.keys()].sort((a, b) => a - b);
    report(
      table,
      "not_reconciled",
      broken,
      (records) => `"${balance.field}" does not follow from the amounts in ${records}. ${advice}`,
    );
    return { against: "the running balance", agrees: broken.length === 0 };
  }
  const stated = signed.units ? undefined : checkStatedTotals(table, signed.derivedFrom ?? [], signed);
  if (stated?.agrees === false) {
    table.warn({
      code: "not_reconciled",
      message: `The amounts do not add up to ${stated.against}. Rows may be missing from the data.`,
    });
  }
  return stated;
}
