import { loadBundle } from "./compiled-bundle.js";
import type { RunFeedOptions } from "./run-feed.js";

export type { CreateProvider, TagProvider } from "./commands/tag.js";
export type { RunFeedOptions };

/** Runs the `feed` command on `process.argv`, and sets `process.exitCode`. */
export function runFeed(argv: readonly string[], options?: RunFeedOptions): Promise<void> {
  return loadBundle().bundle.runFeed(argv, options);
}
