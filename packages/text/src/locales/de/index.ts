import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const german: Language = { tag: "de", ruleWords };
