import { WHOLE_CURRENCIES } from "@cip-feed/text";
import { folded } from "../tables/cells/store.js";
import { type ColumnDescription, checkedDescriptions } from "../tables/column-descriptions.js";
import { directionOfMark } from "../tables/ledger/marks.js";
import { flowOfStatus } from "../tables/ledger/statuses.js";
import { isOwnTransferLabel } from "../tables/ledger/transfers.js";
import { prepareData } from "../tables/prepare-data.js";
import type { Table } from "../tables/table.js";
import { foldText, PLAIN_LETTERS } from "./fold-text.js";
import { matches } from "./matches.js";
import { describeTable } from "./memory/describe-table.js";
import { queryError } from "./plan/fields.js";
import { type ColumnInfo, QUOTIENT_DECIMALS } from "./query-table.js";
import { Slices } from "./slices.js";

/** A column of a table that is not in memory, with the type that it is stored as. */
export interface DeclaredColumn {
  readonly field: string;
  readonly type: ColumnInfo["type"];
  readonly description: ColumnDescription;
}

const EXAMPLES: Readonly<Record<string, readonly unknown[]>> = {
  // With two decimals, any column would be taken for money.
  number: [7.125, 1.5, 3.375],
  date: ["2026-01-14", "2026-02-15", "2026-03-16"],
  currency: ["USD", "EUR", "GBP"],
  unit: ["mg", "ml", "cm"],
  text: ["alpha", "beta", "gamma"],
};

/**
 * The keys of some declared columns, which of them are money or add up, and which give another's currency, unit or
 * subject. Made-up rows are read to learn that, so it is the same as in memory, and the same for every user.
 */
async function describeColumns(columns: readonly DeclaredColumn[]): Promise<ColumnInfo[]> {
  const exampleOf = ({ type, description: { role = "text" } }: DeclaredColumn): readonly unknown[] | undefined =>
    EXAMPLES[type === "number" ? type : role] ?? EXAMPLES.text;
  const rows = [0, 1, 2].map((row) =>
    Object.fromEntries(columns.map((column) => [column.field, exampleOf(column)?.[row]])),
  );
  const descriptions = Object.fromEntries(columns.map(({ field, description }) => [field, description]));
  const { info } = await describeTable(
    prepareData(rows, { columns: descriptions }).tables[0] as Table,
    new Slices(undefined),
  );
  const blank = { range: undefined, labels: undefined, hasAllLabels: undefined };
  return columns.map(({ field, type }) =>
    Object.assign(info.columns.find((column) => column.field === field) as ColumnInfo, blank, { type }),
  );
}

/** What an `ExternalTable` needs in order to give the same results as a table in memory. Applications need none of it. */
export const tableKit = {
  checkedDescriptions,
  describeColumns,
  directionOfMark,
  flowOfStatus,
  foldText,
  isOwnTransferLabel,
  labelKey: folded,
  matches,
  PLAIN_LETTERS,
  QUOTIENT_DECIMALS,
  queryError,
  WHOLE_CURRENCIES,
};
