import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const japanese: Language = { tag: "ja", ruleWords };
