import type { Grounding } from "../document/grounding.js";
import type { FeedContent } from "../document/model.js";
import { quote } from "../document/quote.js";
import { OPTION_SHAPES, type VerifyOptions } from "../document/verify-options.js";
import { FeedError } from "../errors.js";
import { dayOfIso } from "./days.js";

/** The options of one check, with the document's defaults filled in. */
export interface Settings extends VerifyOptions {
  readonly grounding: Grounding;
}

const MAX_ANSWER_BYTES = 4 * 1024 * 1024;
const CHOICES = { level: ["figures", "citations"], grounding: ["strict", "standard", "open"] } as const;

/** Lays the caller's options over those that the document recorded, and refuses what cannot be meant. */
export function resolveSettings(doc: FeedContent, options: VerifyOptions, answer = ""): Settings {
  if (!Array.isArray(doc?.evidence)) {
    throw new FeedError("invalid_argument", "The document must be a FeedDocument. Read FEED text with parse() first.");
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  const merged: VerifyOptions = { ...recordedOptions(doc, answer), ...Object.fromEntries(given) };
  const settings = { ...merged, grounding: merged.grounding ?? doc.grounding };
  for (const name of ["level", "grounding"] as const) {
    const choices: readonly string[] = CHOICES[name];
    const value = settings[name];
    if (value !== undefined && !choices.includes(value)) {
      throw new FeedError("invalid_option", `"${value}" is no ${name}. Use one of: ${choices.join(", ")}.`);
    }
  }
  for (const [name, value] of given) assertOption(name, value);
  if (settings.today !== undefined && Number.isNaN(dayOfIso(`${settings.today}`))) {
    throw new FeedError("invalid_option", `"${settings.today}" is no date. Write today as 2026-06-30.`);
  }
  return settings;
}

function assertOption(name: string, value: unknown): void {
  if (!Object.hasOwn(OPTION_SHAPES, name)) {
    throw new FeedError(
      "invalid_option",
      `Unknown option ${quote(name)}. Use: ${Object.keys(OPTION_SHAPES).join(", ")}.`,
    );
  }
  if (!OPTION_SHAPES[name as keyof VerifyOptions](value)) {
    throw new FeedError("invalid_option", `The option ${name} has a value of the wrong type.`);
  }
}

// Offsets mean something only as far as the answer is still the one that was recorded.
function recordedOptions({ answer: recorded }: FeedContent, answer: string): VerifyOptions {
  if (!recorded || recorded.text === answer) return recorded?.options ?? {};
  let same = 0;
  while (same < answer.length && answer[same] === recorded.text[same]) same++;
  const { references = [], exemptSpans = [], ...rest } = recorded.options;
  const holds = ({ end }: { readonly end: number }): boolean => end <= same;
  return { ...rest, references: references.filter(holds), exemptSpans: exemptSpans.filter(holds) };
}

/** Refuses an answer that is no text or is over the limit, before any work is done on it. */
export function assertAnswer(answer: string): void {
  if (typeof answer !== "string") throw new FeedError("invalid_argument", "The answer must be a string.");
  // A UTF-16 unit takes one to three bytes, so most answers need not be encoded to know.
  if (answer.length * 3 <= MAX_ANSWER_BYTES) return;
  if (answer.length > MAX_ANSWER_BYTES || new TextEncoder().encode(answer).length > MAX_ANSWER_BYTES) {
    throw new FeedError("answer_too_large", "The answer is over the limit of 4 MiB. Verify it in parts.");
  }
}
