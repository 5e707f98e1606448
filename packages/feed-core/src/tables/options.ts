import type { Grounding } from "../document/grounding.js";
import { FeedError, type FeedWarning } from "../errors.js";
import { conventionsOf } from "./cells/conventions.js";

/** Settings of `evidenceFromData`. A nested field is named by its path, as in `main.temp`. */
export interface EvidenceOptions {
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
  /** The fields to total, most important first, in place of the inferred ones. */
  readonly measures?: readonly string[];
  /** The fields to break totals down by, in place of the inferred ones. */
  readonly groups?: readonly string[];
  /** The field that puts a record in its month. */
  readonly dateField?: string;
  /** The sign that money going out has, where amounts have both signs. By default the labels in the data tell. */
  readonly spending?: "negative" | "positive";
  /** `false` gives records alone. */
  readonly aggregates?: boolean;
  /** Settles `1,234` and `03/04/2026` in text where the data itself does not, such as `"de-DE"`. */
  readonly locale?: string;
  /** Told of whatever was left out or could not be read. Messages name fields and rows, never their values. */
  readonly onWarning?: (warning: FeedWarning) => void;
}

export const MAX_BLOCKS = 9_999;
/** Keeps a document in any script under the 32 MiB that `parse` accepts. */
export const DEFAULT_CHARACTERS = 6_000_000;
const MIN_CHARACTERS = 3_000;

/** Refuses a setting that cannot be honoured, before any work is done. */
export function checkOptions({ maxBlocks, maxCharacters, spending, locale }: EvidenceOptions): void {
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
}
