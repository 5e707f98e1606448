import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {};
