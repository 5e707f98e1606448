import type { Catalogue, CatalogueTable, QueryInput } from "@feed/core";
import type { Subject } from "./names.js";
import type { Period } from "./periods.js";
import type { Reading } from "./read-question.js";

/** A question that compares more things than this is answered by a breakdown, which a model can ask for. */
const MOST_PARTS = 4;
const LISTED_ROWS = 10;
const LISTED_GROUPS = 24;

/** One of the things that a question asks about or compares, with the query that answers it. */
export interface Part {
  readonly subjects: readonly Subject[];
  readonly period: Period | undefined;
  /** The columns that the query measures. Empty where it only counts or lists. */
  readonly measures: readonly string[];
  readonly query: QueryInput;
}

/** The queries that a reading calls for: one for each subject or period that it compares. */
export function partsOf(reading: Reading, table: CatalogueTable): Part[] {
  const columns = [...new Set(reading.subjects.map(({ column }) => column))];
  const choices = columns.reduce<Subject[][]>(
    (all, name) =>
      all
        .flatMap((chosen) =>
          reading.subjects.filter(({ column }) => column === name).map((subject) => [...chosen, subject]),
        )
        .slice(0, MOST_PARTS + 1),
    [[]],
  );
  const periods = reading.periods.length > 0 ? reading.periods : [undefined];
  if (choices.length * periods.length > MOST_PARTS) return [];
  const measures = measuresOf(reading, table);
  const needsMeasure =
    reading.operation === "average" || (["largest", "smallest"].includes(reading.operation) && !reading.group);
  if (needsMeasure && measures.length === 0) return [];
  return choices.flatMap((subjects) =>
    periods.map((period) => {
      const where = [
        ...subjects.map(({ column, value, isWhole }) => ({
          field: column,
          op: isWhole ? ("eq" as const) : ("contains" as const),
          value,
        })),
        ...(period && table.dateColumn
          ? [{ field: table.dateColumn, op: "between" as const, value: [period.from, period.to] }]
          : []),
        ...flowOf(table, measures),
      ];
      return {
        subjects,
        period,
        measures,
        query: { table: table.name, ...(where.length > 0 && { where }), ...shapeOf(reading, table, measures) },
      };
    }),
  );
}

/**
 * Whether a reading's results belong in the first evidence. Those of a question that was half understood could pass
 * for its answer, so a model that can ask for itself gets them only where they are about a name that it gave.
 */
export function isWorthSeeding(reading: Reading, { tables }: Catalogue, takesTools: boolean): boolean {
  const { doubts, subjects, periods } = reading;
  if (doubts === 0) return !(takesTools && tables.length === 1 && isInOverview(reading, tables[0]));
  return takesTools ? subjects.length > 0 && tables.length === 1 : subjects.length + periods.length > 0;
}

/** "Where is my money going?" asks for the leading breakdown of all rows, which every question gets. */
function isInOverview(
  { operation, group, measure, limit, subjects, periods }: Reading,
  table?: CatalogueTable,
): boolean {
  const isLeading = (group ?? table?.groups[0]) === table?.groups[0] && limit === undefined;
  const isMain = measure === undefined || measure === "spent" || measure === table?.mainMeasure;
  return operation === "breakdown" && isLeading && isMain && subjects.length + periods.length === 0;
}

/** "How much from Acme?" does not say which way the money went, so both are measured. */
function measuresOf({ operation, measure }: Reading, { isLedger, mainMeasure, columns }: CatalogueTable): string[] {
  if (measure) return [measure];
  if (isLedger && operation === "total") return ["spent", "received"];
  if (["count", "distinct", "latest", "earliest", "list"].includes(operation)) return [];
  // Test results have no total, but they have an average and a highest.
  const isSum = operation === "total" || operation === "breakdown";
  const name = mainMeasure ?? (isSum ? undefined : columns.find(({ type }) => type === "number")?.name);
  return name ? [name] : [];
}

function flowOf(
  { isLedger }: CatalogueTable,
  measures: readonly string[],
): { field: string; op: "eq"; value: string }[] {
  const flow = { spent: "out", received: "in" }[measures.join()];
  return isLedger && flow ? [{ field: "flow", op: "eq", value: flow }] : [];
}

function shapeOf(
  { operation, group, limit }: Reading,
  { dateColumn }: CatalogueTable,
  measures: readonly string[],
): QueryInput {
  const sums = measures.length > 0 ? measures.map((name) => `sum(${name})`) : ["count"];
  const newestFirst = dateColumn ? { order_by: [`-${dateColumn}`] } : {};
  const groups = group ? { group_by: [group], limit: limit ?? LISTED_GROUPS } : {};
  switch (operation) {
    case "total":
      return { measures: sums };
    case "count":
      return { measures: ["count"], ...groups };
    case "average":
      return { measures: measures.map((name) => `avg(${name})`), ...groups };
    case "distinct":
      return { measures: [`distinct(${group})`] };
    case "earliest":
      return { ...(dateColumn && { order_by: [dateColumn] }), limit: limit ?? 1 };
    case "breakdown":
      return { measures: sums, ...groups };
    case "latest":
      return { ...newestFirst, limit: limit ?? 1 };
    case "list":
      return { ...newestFirst, limit: limit ?? LISTED_ROWS };
    default: {
      const order = `${operation === "largest" ? "-" : ""}${group ? sums[0] : measures[0]}`;
      return { ...(group && { group_by: [group], measures: sums }), order_by: [order], limit: limit ?? 1 };
    }
  }
}
