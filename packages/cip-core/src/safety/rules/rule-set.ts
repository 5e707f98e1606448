import { foldCase, readings, STOPS } from "@cip-feed/text";
import type { SafetyRules } from "../../domain/safety-rules.js";
import { PatternMatcher } from "./pattern-matcher.js";
import { PersonalDataFinder } from "./personal-data.js";
import { PhraseMatcher } from "./phrase-matcher.js";
import type { RegexEngine, Span } from "./regex-engine.js";

/** A rule that a sentence breaks. */
export interface Offence {
  readonly kind: "phrase" | "pattern";
  readonly rule: string;
  /** The phrase as it was configured. */
  readonly phrase?: string;
}

const INNER_STOP = new RegExp(`[${STOPS}](?=.)`, "g");
const NONE: readonly Offence[] = [];

/** A domain's rules for answers, compiled once. A rule that cannot work is an error here. */
export class RuleSet {
  readonly personalData: PersonalDataFinder;
  /** The beginnings of phrases that run over a stop, such as "act now!" of "act now! offer ends". */
  readonly unfinished: readonly string[];
  readonly #phrases: PhraseMatcher;
  readonly #allowed: PhraseMatcher;
  readonly #patterns: PatternMatcher;

  constructor(rules: SafetyRules, engine?: RegexEngine) {
    const place = (rule: string): string => `The rule "${rule}"`;
    const phrases = Object.entries(rules.prohibitedIndicators ?? {}).flatMap(([rule, texts]) =>
      texts.map((text) => ({ rule, text })),
    );
    const allowed = (rules.allowedPhrases ?? []).map((text) => ({ rule: "allowedPhrases", text }));
    const patterns = Object.entries(rules.regexGuardrailPolicies ?? {}).map(([rule, source]) => ({ rule, source }));

    this.personalData = new PersonalDataFinder(rules.personalData ?? []);
    this.#phrases = new PhraseMatcher(phrases, place);
    this.#allowed = new PhraseMatcher(allowed, (rule) => rule);
    this.#patterns = new PatternMatcher(patterns, place, engine);
    this.unfinished = [...new Set([...this.#phrases.folded, ...this.#allowed.folded].flatMap(beginnings))];
  }

  /** Whether one quick pass shows that no sentence of this text can need a change. */
  clears(text: string): boolean {
    return this.#patterns.isEmpty && !this.#phrases.mayMatch(text) && !this.personalData.mayFind(text);
  }

  /** The rules that a sentence breaks, each once. */
  offences(sentence: string): readonly Offence[] {
    const mayHoldPhrase = this.#phrases.mayMatch(sentence);
    if (!mayHoldPhrase && this.#patterns.isEmpty) return NONE;
    const seen = readings(sentence);
    const phrases = mayHoldPhrase ? this.#phraseOffences(sentence, seen) : NONE;
    const patterns = this.#patterns.matching([sentence, ...seen]).filter((id) => !this.#isExcused(id, sentence, seen));
    return [...phrases, ...patterns.map((id): Offence => ({ kind: "pattern", rule: this.#patterns.ruleOf(id) }))];
  }

  #phraseOffences(sentence: string, seen: readonly string[]): Offence[] {
    const found = new Map<string, Offence>();
    for (const folded of seen.map(foldCase)) {
      let isAllowed: ((span: Span) => boolean) | undefined;
      for (const match of this.#phrases.matches(folded, sentence)) {
        const { rule, text } = match.phrase;
        if (found.has(rule)) continue;
        isAllowed ??= this.#allowance(folded, sentence);
        if (!isAllowed(match)) found.set(rule, { kind: "phrase", rule, phrase: text });
      }
    }
    return [...found.values()];
  }

  /** Whether every match of a pattern lies inside an allowed phrase. */
  #isExcused(pattern: number, sentence: string, seen: readonly string[]): boolean {
    if (!this.#allowed.mayMatch(sentence)) return false;
    let excused = 0;
    for (const folded of seen.map(foldCase)) {
      const isAllowed = this.#allowance(folded, sentence);
      let count = 0;
      for (const span of this.#patterns.spans(pattern, folded)) {
        if (!isAllowed(span)) return false;
        count++;
      }
      excused = Math.max(excused, count);
    }
    // A match that exists only before folding has no place in the folded text, so nothing excuses it.
    return excused > 0 && [...this.#patterns.spans(pattern, sentence)].length <= excused;
  }

  #allowance(folded: string, sentence: string): (span: Span) => boolean {
    const reach = new Int32Array(folded.length + 1);
    for (const { start, end } of this.#allowed.matches(folded, sentence)) {
      // A pattern may take in the space on either side.
      const [from, to] = [folded[start - 1] === " " ? start - 1 : start, folded[end] === " " ? end + 1 : end];
      for (let index = from; index < to; index++) reach[index] = Math.max(reach[index] as number, to);
    }
    return ({ start, end }) => (reach[start] as number) >= end;
  }
}

function beginnings(phrase: string): string[] {
  return [...phrase.matchAll(INNER_STOP)]
    .filter(({ 0: stop, index }) => !".;".includes(stop) || phrase[index + 1] === " ")
    .map(({ index }) => phrase.slice(Math.max(0, index - 30), index + 1));
}
