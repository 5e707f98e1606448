import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const korean: Language = { tag: "ko", ruleWords };
