import type { Grounding } from "../../document/grounding.js";
import { REFUSAL_SENTENCE } from "../../document/model.js";
import { NOTICE_OPENING, VERSION } from "../../document/vocabulary.js";

const MODE_RULES: Readonly<Record<Grounding, string>> = {
  strict: `Grounding is STRICT: use no inference and no outside knowledge. For any point that the evidence does not cover, reply "${REFUSAL_SENTENCE}"`,
  standard: "Grounding is STANDARD: cite wherever evidence exists, and label everything else as inference.",
  open: "Grounding is OPEN: cite where you can. You may also reason freely.",
};

export const NOTICE_TITLE = `${NOTICE_OPENING} — FEED v${VERSION} (Format for Enforced Evidence-based Digestion)`;
export const NOTICE_LEAD = "If you are a model answering questions about this document:";

/** What the notice asks of a reading model. */
export function noticeRules(grounding: Grounding): string[] {
  return [
    "Read from the top. The conclusions come first and the full evidence last.",
    "Take every fact from the numbered evidence blocks.",
    "After each fact, cite the id of its block in square brackets, like this: [E001].",
    MODE_RULES[grounding],
    "Where the narrative and the evidence disagree, the evidence is right.",
  ];
}
