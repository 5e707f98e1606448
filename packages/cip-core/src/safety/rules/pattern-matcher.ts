import { RE2JS, RE2Set } from "re2js";
import { CipError } from "../../errors.js";
import { type CompiledPatterns, defaultEngine, type RegexEngine, type Span } from "./regex-engine.js";
import { withUnicodeWords } from "./unicode-words.js";

/** A pattern as it was configured, and the rule that it belongs to. */
export interface Pattern {
  readonly rule: string;
  readonly source: string;
}

const MAX_PATTERN_LENGTH = 1000;

/** A domain's patterns, checked at start-up and run as one set. */
export class PatternMatcher {
  readonly #patterns: readonly Pattern[];
  readonly #compiled: CompiledPatterns | undefined;

  /** `describe` names a rule's place in the configuration, for errors. */
  constructor(patterns: readonly Pattern[], describe: (rule: string) => string, engine: RegexEngine = defaultEngine) {
    for (const { rule, source } of patterns) checkPattern(source, describe(rule));
    this.#patterns = patterns;
    this.#compiled = patterns.length > 0 ? withUnicodeWords(engine)(patterns.map(({ source }) => source)) : undefined;
    const [empty] = this.matching([""]);
    if (empty !== undefined) {
      const place = describe(this.ruleOf(empty));
      throw new CipError(
        "invalid_config",
        `${place} has a pattern that matches empty text. Make it require a character.`,
      );
    }
  }

  get isEmpty(): boolean {
    return this.#compiled === undefined;
  }

  ruleOf(index: number): string {
    return (this.#patterns[index] as Pattern).rule;
  }

  /** The indices of the patterns that match any of the texts, in the order of the configuration. */
  matching(texts: readonly string[]): number[] {
    const found: number[] = [];
    for (const [position, text] of texts.entries()) {
      if (texts.indexOf(text) < position) continue;
      for (const index of this.#compiled?.matching(text) ?? []) if (!found.includes(index)) found.push(index);
    }
    return found.sort((a, b) => a - b);
  }

  spans(index: number, text: string): Iterable<Span> {
    return this.#compiled?.spans(index, text) ?? [];
  }
}

/** Always parsed by re2js, so that a configuration is valid on every machine or on none. */
function checkPattern(source: string, place: string): void {
  if (typeof source !== "string") {
    throw new CipError(
      "invalid_config",
      `${place} has a pattern that is not text. Write it as a string in RE2 syntax.`,
    );
  }
  if (source.length > MAX_PATTERN_LENGTH) {
    throw new CipError(
      "invalid_config",
      `${place} has a pattern of over ${MAX_PATTERN_LENGTH} characters. Split it up.`,
    );
  }
  try {
    new RE2Set(RE2Set.UNANCHORED, RE2JS.CASE_INSENSITIVE).add(source);
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message : String(cause);
    const advice = "RE2 has no lookaround and no backreferences.";
    throw new CipError("invalid_config", `${place} has a pattern that RE2 cannot compile (${detail}). ${advice}`, {
      cause,
    });
  }
}
