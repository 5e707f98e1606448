import { FeedError } from "../errors.js";
import { type LabelMeaning, ROLES, type Role } from "./table.js";

/** What an application knows about one column. Whatever it leaves unsaid is inferred. */
export interface ColumnDescription {
  readonly role?: Role;
  /** A currency code or a unit, for a column that has the same one in every row. */
  readonly unit?: string;
  /** What a reader calls the column. */
  readonly label?: string;
  /** Of an `amount`: the sign that money going out has. */
  readonly spending?: "negative" | "positive";
  /** Of a `fee`: whether it is charged on top of the amount. By default a running balance tells, or else it is. */
  readonly onTop?: boolean;
  /** Of a `direction`, `status` or `category`: what its labels mean, as in `{ Af: "out", Bij: "in" }`. */
  readonly values?: Readonly<Record<string, LabelMeaning>>;
}

/** Descriptions by field, or by `table.field` where tables share a name. A role alone may stand for its description. */
export type ColumnDescriptions = Readonly<Record<string, ColumnDescription | Role>>;

const MEANINGS: readonly unknown[] = ["out", "in", "transfer", "failed", "pending", "done"];

const isRecord = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";

const PARTS: ReadonlyMap<string, readonly [isValid: (value: unknown) => boolean, wanted: string]> = new Map([
  ["role", [(value) => ROLES.includes(value as Role), `one of ${ROLES.join(", ")}`]],
  ["unit", [isText, "a text such as EUR or kWh"]],
  ["label", [isText, "a text"]],
  ["spending", [(value) => value === "negative" || value === "positive", "negative or positive"]],
  ["onTop", [(value) => typeof value === "boolean", "true or false"]],
  [
    "values",
    [
      (value) => isRecord(value) && Object.values(value).every((meaning) => MEANINGS.includes(meaning)),
      `an object that gives each label one of ${MEANINGS.join(", ")}`,
    ],
  ],
]);

/** The descriptions in their long form. Refuses one that cannot be honoured. */
export function checkedDescriptions(columns: ColumnDescriptions = {}): Map<string, ColumnDescription> {
  const invalid = (message: string): FeedError => new FeedError("invalid_option", `columns (--columns): ${message}.`);
  if (!isRecord(columns)) throw invalid('it must be an object by field, such as { "Betrag": { "role": "amount" } }');
  return new Map(
    Object.entries(columns).map(([field, given]) => {
      const description = typeof given === "string" ? { role: given } : given;
      if (!isRecord(description)) throw invalid(`"${field}" must have a role, or an object with one`);
      for (const [key, value] of Object.entries(description)) {
        const part = PARTS.get(key);
        if (!part) throw invalid(`"${field}" has the unknown key "${key}". Use ${[...PARTS.keys()].join(", ")}`);
        if (value !== undefined && !part[0](value)) throw invalid(`the ${key} of "${field}" must be ${part[1]}`);
      }
      return [field, description];
    }),
  );
}
