import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const italian: Language = { tag: "it", ruleWords };
