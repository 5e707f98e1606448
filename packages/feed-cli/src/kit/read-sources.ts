import type { NamedSource } from "@feed/core";
import { readSource } from "@feed/core/node";
import { warn } from "./warn.js";

/** Reads Markdown, text, HTML, PDF or Word files, or stdin for `-`, with their warnings on stderr. */
export async function readSources(paths: readonly string[], encoding?: string): Promise<NamedSource[]> {
  const sources: NamedSource[] = [];
  for (const path of paths) {
    sources.push(await readSource(path === "-" ? process.stdin : path, { encoding, onWarning: warn }));
  }
  return sources;
}
