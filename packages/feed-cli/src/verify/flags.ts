import type { VerifyOptions } from "@feed/core";
import { readInput } from "../kit/read-input.js";

/** The values of the flags of `feed verify`. */
export interface VerifyFlags extends Omit<VerifyOptions, "aliases"> {
  readonly doc?: string;
  readonly answer?: readonly string[];
  readonly cases?: string;
  readonly aliases?: string;
  readonly failOn: "error" | "warning";
  readonly format: "text" | "json" | "junit" | "github" | "html";
  readonly output?: string;
  readonly encoding?: string;
}

/** The options that the flags set, and no others, so that a document's recorded ones can fill the rest. */
export async function optionsOf(flags: VerifyFlags): Promise<VerifyOptions> {
  const { level, question, grounding, requireCitations, locale, exempt, refusal } = flags;
  const aliases = flags.aliases === undefined ? undefined : await readAliases(flags.aliases);
  const options = { level, question, grounding, requireCitations, aliases, locale, exempt, refusal };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

async function readAliases(source: string): Promise<VerifyOptions["aliases"]> {
  const aliases = parseObject(source.trimStart().startsWith("{") ? source : await readInput(source));
  const isWordList = (words: unknown): boolean =>
    Array.isArray(words) && words.every((word) => typeof word === "string");
  if (aliases && Object.values(aliases).every(isWordList)) return aliases as VerifyOptions["aliases"];
  throw new Error(`${source}: aliases must be a JSON object of word lists, such as { "QTY": ["units"] }.`);
}

/** The object that a JSON text holds, or nothing for any other text. */
export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "object" && value !== null && !Array.isArray(value)
      ? (value as Record<string, unknown>)
      : undefined;
  } catch {
    return undefined;
  }
}
