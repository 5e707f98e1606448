import { foldCase, readings } from "@cip-feed/text";
import type { Escalation } from "../../domain/safety-rules.js";
import { CipError } from "../../errors.js";
import { PatternMatcher } from "./pattern-matcher.js";
import { type Phrase, PhraseMatcher } from "./phrase-matcher.js";
import { TypoCorrector, wordsOfPattern } from "./typo-corrector.js";

/** The fixed reply that a request calls for. */
export interface EscalationMatch {
  /** The escalations whose replies are given. */
  readonly names: readonly string[];
  readonly reply: string;
  readonly mode: "replace" | "prepend";
}

/** Escalations, compiled once. */
export class EscalationSet {
  readonly #escalations: readonly Escalation[];
  readonly #phrases: PhraseMatcher;
  readonly #patterns: PatternMatcher;
  readonly #typos: TypoCorrector;

  constructor(escalations: readonly Escalation[] | undefined) {
    this.#escalations = listOf(escalations, "escalations");
    for (const escalation of this.#escalations) checkEscalation(escalation);
    // Names may repeat across domains, so a rule is known by its position.
    const place = (rule: string): string => `The escalation "${this.#escalations[Number(rule)]?.name}"`;
    const listed = (key: "phrases" | "patterns"): { rule: string; text: string; source: string }[] =>
      this.#escalations.flatMap((escalation, index) =>
        listOf(escalation[key], `${place(String(index))}: ${key}`).map((text) => ({
          rule: String(index),
          text,
          source: text,
        })),
      );
    this.#phrases = new PhraseMatcher(listed("phrases").flatMap(withHastySpelling), place);
    this.#patterns = new PatternMatcher(listed("patterns"), place);
    this.#typos = new TypoCorrector([
      ...this.#phrases.folded.flatMap((phrase) => phrase.match(/\p{L}{3,}/gu) ?? []),
      ...listed("patterns").flatMap(({ source }) => wordsOfPattern(source)),
    ]);
  }

  /** The replies that the message or data call for. Where any replaces the answer, those that only precede it are left out. */
  match(message: string, data: unknown): EscalationMatch | undefined {
    if (this.#escalations.length === 0) return undefined;
    const worded = this.#wordedIn(message);
    const failures: CipError[] = [];
    const met = this.#escalations.filter((each, index) => worded.has(String(index)) || holds(each, data, failures));
    const replacing = met.filter(({ mode }) => mode !== "prepend");
    // A test that failed may have hidden an emergency, so the model does not answer in its place.
    if (replacing.length === 0 && failures[0]) throw failures[0];

    const given = (replacing.length > 0 ? replacing : met).filter(
      ({ reply }, index, all) => index === all.findIndex((other) => other.reply === reply),
    );
    if (given.length === 0) return undefined;
    return {
      names: given.map(({ name }) => name),
      reply: given.map(({ reply }) => reply).join("\n\n"),
      mode: replacing.length > 0 ? "replace" : "prepend",
    };
  }

  #wordedIn(message: string): Set<string> {
    const typed = readings(message);
    const mended = typed.map(foldCase).flatMap((folded) => {
      const corrected = this.#typos.correct(folded);
      return corrected === folded ? [] : corrected;
    });
    const seen = [...typed, ...mended];
    const rules = new Set(this.#patterns.matching([message, ...seen]).map((index) => this.#patterns.ruleOf(index)));
    for (const reading of new Set([...seen, ...seen.map(withoutHyphens)])) {
      for (const { phrase } of this.#phrases.matches(foldCase(reading), message)) rules.add(phrase.rule);
    }
    return rules;
  }
}

/** People in a hurry type "cant breathe" and "self harm". */
function withHastySpelling(phrase: Phrase): Phrase[] {
  const text = withoutHyphens(String(phrase.text).replace(/n['’]t\b/gi, "nt"));
  return text === String(phrase.text) ? [phrase] : [phrase, { rule: phrase.rule, text }];
}

function withoutHyphens(text: string): string {
  return text.replace(/(?<=\p{L})-(?=\p{L})/gu, " ");
}

function holds({ name, when }: Escalation, data: unknown, failures: CipError[]): boolean {
  if (when === undefined || data === undefined) return false;
  try {
    return Boolean(when(data));
  } catch (cause) {
    const message = `The "when" test of the escalation "${name}" threw. Make it handle any shape of data.`;
    failures.push(new CipError("escalation_failed", message, { cause }));
    return false;
  }
}

function checkEscalation({ name, description, reply, mode, phrases, patterns, when, ...others }: Escalation): void {
  const fail = (problem: string): never => {
    throw new CipError("invalid_config", `The escalation "${name}" ${problem}.`);
  };
  for (const key of Object.keys(others)) fail(`has the unknown key "${key}"`);
  if (typeof reply !== "string" || reply.trim() === "") fail("needs a reply");
  if (mode !== undefined && mode !== "replace" && mode !== "prepend") fail('needs the mode "replace" or "prepend"');
  if (when !== undefined && typeof when !== "function") fail('needs a function as its "when"');
  if (description !== undefined && typeof description !== "string") fail('needs text as its "description"');
  if (!phrases?.length && !patterns?.length && !when && !description)
    fail('can never apply. Give it phrases, patterns, a description or a "when"');
}

/** Guards against a lone string where a list is meant, which would otherwise be read letter by letter. */
function listOf<Item>(list: readonly Item[] | undefined, place: string): readonly Item[] {
  if (list === undefined || Array.isArray(list)) return list ?? [];
  throw new CipError("invalid_config", `${place} must be a list.`);
}
