import type { FeedDocument } from "@feed/core";
import { type ReadTextOptions, readFeed, readText } from "@feed/core/node";
import { warn } from "./warn.js";

function sourceOf(pathOrDash: string): string | AsyncIterable<Uint8Array> {
  return pathOrDash === "-" ? process.stdin : pathOrDash;
}

/** What messages call an input. */
export function inputName(pathOrDash: string): string {
  return pathOrDash === "-" ? "stdin" : pathOrDash;
}

/** Reads a file, or stdin for `-`, as text however it was saved. The default limit is 32 MiB. */
export async function readInput(pathOrDash: string, options: ReadTextOptions = {}): Promise<string> {
  return readText(sourceOf(pathOrDash), options);
}

/** Reads a FEED document, with its warnings on stderr. */
export async function readDocument(pathOrDash: string, encoding?: string): Promise<FeedDocument> {
  return readFeed(sourceOf(pathOrDash), {
    encoding,
    onWarning: ({ code, message, line }) => warn({ code, message: `${inputName(pathOrDash)}:${line}: ${message}` }),
  });
}
