import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const chinese: Language = { tag: "zh", ruleWords };
