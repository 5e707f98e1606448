import type { FeedContent } from "../../document/model.js";
import { FeedError, type FeedWarning } from "../../errors.js";
import { type Reading, readDocument } from "./document-reader.js";
import { lineFinder, withPlainLines } from "./problems.js";

/** Settings of `parse`. */
export interface ParseOptions {
  /** Told of what was ignored or changed in reading, such as a line without a key, and of a missing end. */
  readonly onWarning?: (warning: FeedWarning & { readonly line: number }) => void;
}

/** What to say of a text that may have lost its last blocks. */
export const NO_END = "There is no <!-- FEED:END --> marker. Was the file cut short?";

/** What a FEED text holds. Throws at the first thing that it cannot read faithfully. */
export function readContent(text: string, { onWarning }: ParseOptions): FeedContent {
  if (typeof text !== "string")
    throw new FeedError("invalid_argument", "parse takes a string. Use readFeed for a file.");
  const plain = withPlainLines(text);
  const lineAt = lineFinder(plain);
  const warning = (code: string, message: string, offset: number): void =>
    onWarning?.({ code, message, line: lineAt(offset) });
  const error = (code: string, message: string, offset: number): never => {
    const line = offset === 0 ? 1 : lineAt(offset);
    throw new FeedError(code, `Line ${line}: ${message}`, { line });
  };
  const { content, hasEnd } = readDocument(plain, { error, warning }) as Reading;
  if (!hasEnd) warning("no_end", NO_END, plain.trimEnd().length);
  return content;
}
