import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const spanish: Language = { tag: "es", ruleWords };
