import { extname } from "node:path";
import type { FeedFormat } from "../document/model.js";
import { FeedError } from "../errors.js";
import type { FeedDocument } from "../feed-document.js";
import { parse } from "../format/parse/parse.js";
import type { ParseOptions } from "../format/parse/read-content.js";
import { type ReadTextOptions, readText, writeText } from "./text-files.js";

const FORMATS: ReadonlyMap<string, FeedFormat> = new Map([
  [".md", "md"],
  [".markdown", "md"],
  [".html", "html"],
  [".htm", "html"],
]);

/** The format that a file's extension stands for, if any. */
export function feedFormatOf(path: string): FeedFormat | undefined {
  return FORMATS.get(extname(path).toLowerCase());
}

/** Reads a FEED document from a path or a stream, in either format and any usual encoding. Errors name the file. */
export async function readFeed(
  source: string | AsyncIterable<Uint8Array>,
  options: ReadTextOptions & ParseOptions = {},
): Promise<FeedDocument> {
  const text = await readText(source, options);
  try {
    return parse(text, options);
  } catch (cause) {
    if (!(cause instanceof FeedError) || typeof source !== "string") throw cause;
    throw new FeedError(cause.code, `${source}: ${cause.message}`, { cause, line: cause.line });
  }
}

/** Writes a document atomically, as Markdown or HTML by the path's extension. */
export async function writeFeed(path: string, doc: FeedDocument): Promise<void> {
  const format = feedFormatOf(path);
  if (!format)
    throw new FeedError("unknown_format", `Cannot tell the format of ${path}. End its name in .md or .html.`);
  await writeText(path, doc.render(format));
}
