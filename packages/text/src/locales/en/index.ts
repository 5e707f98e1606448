import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const english: Language = { tag: "en", ruleWords };
