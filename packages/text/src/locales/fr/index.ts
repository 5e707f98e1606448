import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const french: Language = { tag: "fr", ruleWords };
