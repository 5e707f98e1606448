import type { Grounding } from "../document/grounding.js";
import { MAX_BLOCKS } from "../document/limits.js";
import { FeedError, type FeedWarning } from "../errors.js";
import { conventionsOf } from "./cells/conventions.js";
import { type ColumnDescription, type ColumnDescriptions, checkedDescriptions } from "./column-descriptions.js";
import { isNamed } from "./find-column.js";

/** Settings of `prepareData`. A nested field is named by its path, as in `main.temp`. */
export interface PrepareOptions {
  /** What each column is, in place of what would be inferred. `feed inspect` writes this for a file. */
  readonly columns?: ColumnDescriptions;
  /** The fields to total, most important first, in place of the inferred ones. */
  readonly measures?: readonly string[];
  /** The fields to break totals down by, in place of the inferred ones. */
  readonly groups?: readonly string[];
  /** The field that puts a record in its month. */
  readonly dateField?: string;
  /** The sign that money going out has. By default the data tells. */
  readonly spending?: "negative" | "positive";
  /** Settles `1,234` and `03/04/2026` in text where the data itself does not, such as `"de-DE"`. */
  readonly locale?: string;
  /** Fields that no block, table or query shows, matched as people type them. */
  readonly privateFields?: readonly string[];
  /** Gives what is shown in place of a cell's text. It is called once for each distinct text of a column. */
  readonly maskText?: (text: string) => string;
  /** Told of whatever was left out or could not be read. Messages name fields and rows, never their values. */
  readonly onWarning?: (warning: FeedWarning) => void;
}

/** Settings of `evidenceFromData`. */
export interface EvidenceOptions extends PrepareOptions {
  /** Default `"Data"`. */
  readonly title?: string;
  readonly author?: string;
  readonly created?: string;
  /** Default `"strict"`. */
  readonly grounding?: Grounding;
  /** The most blocks that the document may have. Default and limit 9,999. */
  readonly maxBlocks?: number;
  /** The most characters that the document may have as Markdown. Default 6,000,000, at least 3,000. */
  readonly maxCharacters?: number;
  /** `false` gives records alone. */
  readonly aggregates?: boolean;
}

/** The options that say how to read data, checked. */
export interface Settings extends PrepareOptions {
  readonly describe: (path: readonly string[], field: string) => ColumnDescription;
  readonly isMeasure: (field: string) => boolean;
  readonly isGroup: (field: string) => boolean;
}

/** Keeps a document in any script under the 32 MiB that `parse` accepts. */
export const DEFAULT_CHARACTERS = 6_000_000;
const MIN_CHARACTERS = 3_000;
const OPTIONS = `columns measures groups dateField spending locale privateFields maskText onWarning signal title author
  created grounding maxBlocks maxCharacters aggregates`.split(/\s+/);

/** Refuses a setting that cannot be honoured, before any work is done. */
export function settingsOf(options: EvidenceOptions): Settings {
  const { maxBlocks, maxCharacters, spending, locale, measures, groups, dateField } = options;
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown)
    throw new FeedError("invalid_option", `Unknown option "${unknown}". The options are: ${OPTIONS.join(", ")}.`);
  if (maxBlocks !== undefined && !(Number.isInteger(maxBlocks) && maxBlocks >= 1 && maxBlocks <= MAX_BLOCKS)) {
    throw new FeedError("invalid_option", "maxBlocks (--max-blocks) must be a whole number from 1 to 9999.");
  }
  if (maxCharacters !== undefined && !(maxCharacters >= MIN_CHARACTERS)) {
    throw new FeedError("invalid_option", `maxCharacters (--max-characters) must be at least ${MIN_CHARACTERS}.`);
  }
  if (spending !== undefined && spending !== "negative" && spending !== "positive") {
    throw new FeedError("invalid_option", 'spending (--spending) must be "negative" or "positive".');
  }
  conventionsOf(locale);
  const descriptions = checkedDescriptions(options.columns);
  const describe = (path: readonly string[], field: string): ColumnDescription => {
    const found = spellingsOf(path, field).flatMap(
      (name) => descriptions.get(name) ?? [...descriptions].find(([given]) => isNamed(name, given))?.[1] ?? [],
    );
    return dateField !== undefined && isNamed(field, dateField) ? { ...found[0], role: "date" } : (found[0] ?? {});
  };
  const isAmong =
    (names: readonly string[] = []) =>
    (field: string): boolean =>
      names.some((given) => isNamed(field, given));
  return { ...options, describe, isMeasure: isAmong(measures), isGroup: isAmong(groups) };
}

/** The names by which `columns` may mean a field, the more exact one first. */
export function spellingsOf(path: readonly string[], field: string): string[] {
  return path.length === 0 ? [field] : [`${path.at(-1)}.${field}`, field];
}
