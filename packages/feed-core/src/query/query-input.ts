export const OPERATORS = [
  "eq",
  "ne",
  "in",
  "not_in",
  "contains",
  "gt",
  "gte",
  "lt",
  "lte",
  "between",
  "empty",
  "not_empty",
] as const;
export type Operator = (typeof OPERATORS)[number];

export type Scalar = string | number | boolean;

/** One test of a query's `where` or `having`. */
export interface QueryCondition {
  readonly field: string;
  readonly op: Operator;
  readonly value?: Scalar | readonly Scalar[] | null;
}

/** The input of the `query` tool. `null` means unset. */
export interface QueryInput {
  readonly table?: string | null;
  readonly where?: readonly QueryCondition[] | null;
  readonly group_by?: readonly string[] | null;
  readonly measures?: readonly string[] | null;
  readonly having?: readonly QueryCondition[] | null;
  readonly order_by?: readonly string[] | null;
  readonly limit?: number | null;
}
