import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const portuguese: Language = { tag: "pt", ruleWords };
