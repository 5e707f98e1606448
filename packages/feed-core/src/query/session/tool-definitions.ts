import { OPERATORS } from "../query-input.js";
import type { EvidenceTool } from "./session-types.js";

type Schema = EvidenceTool["inputSchema"];

const TEXT: Schema = { type: "string" };
const SCALARS: readonly Schema[] = [TEXT, { type: "number" }, { type: "boolean" }];

const listOf = (items: Schema): Schema => ({ type: "array", items });
const orNull = (schema: Schema, description?: string): Schema => ({
  anyOf: [schema, { type: "null" }],
  ...(description && { description }),
});

function objectOf(properties: Record<string, Schema>, required: readonly string[] = []): Schema {
  return { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

const CONDITIONS = listOf(
  objectOf(
    {
      field: TEXT,
      op: { type: "string", enum: [...OPERATORS] },
      value: { anyOf: [...SCALARS, listOf({ anyOf: SCALARS }), { type: "null" }] },
    },
    ["field", "op"],
  ),
);

/** What a model is told of each tool. The schemas only describe: a tool checks its input itself. */
export const EVIDENCE_TOOLS: Readonly<Record<EvidenceTool["name"], Pick<EvidenceTool, "description" | "inputSchema">>> =
  {
    query: {
      description:
        "Filters, groups and measures the rows of a table, exactly. With no measures and no group_by it gives records. " +
        "The first block of a result covers every matching row, and a block follows for each group or record shown. " +
        "A field is a column, or a part of a date column: date:year, :quarter, :month, :week, :day, :weekday, :hour. " +
        'Text ignores case and accents. Dates are ISO, and "2026" or "2026-03" means all of it. ' +
        "Each currency or unit gets its own first block.",
      inputSchema: objectOf({
        table: orNull(TEXT),
        where: orNull(CONDITIONS, "Tests on rows, all of which must hold. between takes [low, high], both included."),
        group_by: orNull(listOf(TEXT), 'Fields, such as ["category"] or ["date:month"].'),
        measures: orNull(
          listOf(TEXT),
          "count, or count(f) sum(f) avg(f) min(f) max(f) median(f) distinct(f). f may be arithmetic: sum(price * units).",
        ),
        having: orNull(CONDITIONS, "Tests on groups. The field is a measure, such as sum(spent)."),
        order_by: orNull(
          listOf(TEXT),
          'Fields or measures, with "-" first for descending. Default: dates in order, other groups largest first.',
        ),
        limit: orNull({ type: "number" }, "How many groups or records to show. Default 20, at most 100."),
      }),
    },
    calculate: {
      description:
        "Works out named formulas on the evidence, and gives one block with a field for each. " +
        "A formula has + - * / ^, today, abs, ceil, " +
        "floor, min, max, round(x, digits), days(from, to), add_days(date, n), add_months(date, n), and, with a rate for " +
        "each period and positive amounts, nper(rate, payment, balance), pmt(rate, n, balance), fv(rate, n, payment, balance).",
      inputSchema: objectOf(
        {
          formulas: {
            // Strict mode allows no object with free keys, so a list is offered beside it.
            anyOf: [
              { type: "object", additionalProperties: TEXT },
              listOf(objectOf({ name: TEXT, formula: TEXT }, ["name", "formula"])),
            ],
            description: 'By name, such as {"monthly_average": "E007.total_spent / 6"}.',
          },
        },
        ["formulas"],
      ),
    },
    search: {
      description: "Finds the passages of the documents that best fit some words, and gives each as a block.",
      inputSchema: objectOf({ text: { ...TEXT, description: "The words that the passage is likely to hold." } }, [
        "text",
      ]),
    },
  };
