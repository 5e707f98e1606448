import type { RuleWords } from "./rule-words.js";

/** The words of one language. */
export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  readonly ruleWords?: RuleWords;
}
