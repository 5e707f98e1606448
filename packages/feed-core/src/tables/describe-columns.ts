import type { ColumnDescription, ColumnDescriptions } from "./column-descriptions.js";
import type { PreparedData } from "./prepared-data.js";
import type { Column, Table } from "./table.js";

/** How data was read, in the form of the option `columns`: to correct, and to give back in place of inference. */
export function describeColumns({ lists, tables }: PreparedData): ColumnDescriptions {
  const described = lists.flatMap(({ table, path }) =>
    (table?.columns ?? [])
      .filter(({ derivedFrom }) => !derivedFrom)
      .map((column) => {
        const key = tables.length > 1 && path.length > 0 ? `${path.at(-1)}.${column.field}` : column.field;
        return [key, describe(column, table as Table)];
      }),
  );
  return Object.fromEntries(described);
}

/** Whatever may differ in the next export of the same kind is left unsaid, and so to inference. */
function describe(column: Column, { columns, ledger }: Table): ColumnDescription {
  const { role, label, field } = column;
  const hasUnitColumn = columns.some((other) => other.role === "currency" || other.role === "unit");
  const isOnTop = ledger?.signed.derivedFrom?.includes(field) ?? false;
  return {
    ...(role !== "text" && { role }),
    label,
    ...(column.type === "number" && column.unit && !hasUnitColumn && { unit: column.unit }),
    ...(column.type === "number" && column.spending && { spending: column.spending }),
    ...(role === "fee" && (isOnTop || (column.type === "number" && column.values.some(Boolean))) && { onTop: isOnTop }),
    ...("codes" in column && column.meanings && { values: column.meanings }),
  };
}
