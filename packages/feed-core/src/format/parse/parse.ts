import { FeedDocument } from "../../feed-document.js";
import type { ParseOptions } from "./read-content.js";

/**
 * Reads a FEED document from Markdown or HTML, as this library or the Python one writes it.
 * Throws a `FeedError` with the `line` at the first thing that it cannot read faithfully; `validate` lists them all.
 */
export function parse(text: string, options: ParseOptions = {}): FeedDocument {
  return FeedDocument.fromMarkdown(text, options);
}
