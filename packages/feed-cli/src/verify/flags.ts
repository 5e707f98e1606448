import type { VerifyOptions } from "@feed/core";
import type { DataFlags } from "../kit/data-options.js";
import type { DatabaseFlags } from "../kit/database-options.js";
import { readInput } from "../kit/read-input.js";
import { isObject, parseJson } from "./json.js";

/** The values of the flags of `feed verify`. */
export interface VerifyFlags extends Omit<VerifyOptions, "aliases">, DataFlags, DatabaseFlags {
  readonly doc?: string;
  readonly source?: readonly string[];
  readonly data?: string;
  readonly answer?: readonly string[];
  readonly cases?: string;
  readonly aliases?: string;
  readonly failOn: "error" | "warning";
  /** From 0 to 1. */
  readonly minPassRate?: number;
  readonly baseline?: string;
  readonly updateBaseline?: boolean;
  readonly format: "text" | "json" | "junit" | "github" | "html";
  readonly output?: string;
}

/** The options that the flags set, and no others, so that a document's recorded ones can fill the rest. */
export async function optionsOf(flags: VerifyFlags): Promise<VerifyOptions> {
  const { level, question, grounding, requireCitations, locale, exempt, refusal, today } = flags;
  const aliases = flags.aliases === undefined ? undefined : await readAliases(flags.aliases);
  const options = { level, question, grounding, requireCitations, aliases, locale, exempt, refusal, today };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

async function readAliases(source: string): Promise<VerifyOptions["aliases"]> {
  const aliases = parseJson(source.trimStart().startsWith("{") ? source : await readInput(source));
  const isWordList = (words: unknown): boolean =>
    Array.isArray(words) && words.every((word) => typeof word === "string");
  if (isObject(aliases) && Object.values(aliases).every(isWordList)) return aliases as VerifyOptions["aliases"];
  throw new Error(`${source}: aliases must be a JSON object of word lists, such as { "QTY": ["units"] }.`);
}
