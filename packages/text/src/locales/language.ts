import type { RuleWords } from "./rule-words.js";

/** The words of one language. */
export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  /** Forms that a stemmer cannot relate, as `form:base`. */
  readonly irregularForms?: string;
  readonly ruleWords?: RuleWords;
}
