import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const dutch: Language = { tag: "nl", ruleWords };
