import type { Claim, Evidence } from "../../document/model.js";
import { FeedError, type FeedWarning } from "../../errors.js";
import { FeedDocument } from "../../feed-document.js";
import { type Reading, readDocument } from "./document-reader.js";
import { lineFinder, withPlainLines } from "./problems.js";

/** Settings of `parse`. */
export interface ParseOptions {
  /** Told of what was ignored or changed in reading, such as a line without a key, and of a missing end. */
  readonly onWarning?: (warning: FeedWarning & { readonly line: number }) => void;
}

/** What to say of a text that may have lost its last blocks. */
export const NO_END = "There is no <!-- FEED:END --> marker. Was the file cut short?";

/**
 * Reads a FEED document from Markdown or HTML, as this library or the Python one writes it.
 * Throws a `FeedError` with the `line` at the first thing that it cannot read faithfully; `validate` lists them all.
 */
export function parse(text: string, { onWarning }: ParseOptions = {}): FeedDocument {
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

  const doc = new FeedDocument(content);
  // The reader has made every check that addEvidence and addClaim would.
  for (const block of content.evidence) (doc.evidence as Evidence[]).push(block);
  for (const claim of content.claims) (doc.claims as Claim[]).push(claim);
  for (const finding of content.findings) doc.addFinding(finding);
  return doc;
}
