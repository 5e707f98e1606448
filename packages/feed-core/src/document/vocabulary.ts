import type { Confidence, EvidenceType } from "./model.js";

export const VERSION = "0.2";
export const EVIDENCE_TYPES: readonly EvidenceType[] = ["data", "quote", "calc", "observation", "reference", "image"];
export const CONFIDENCES: readonly Confidence[] = ["high", "medium", "low"];

export const ID_PATTERNS = { E: /^E\d{1,4}$/, C: /^C\d{1,4}$/ } as const;

export const NOTICE_OPENING = "AI INGESTION NOTICE";

/** The parts of a document that have a heading, in order. */
export const HEADINGS = { claims: "Claims & Decisions", findings: "Findings", evidence: "Evidence" } as const;
export type Part = keyof typeof HEADINGS;

const PARTS: ReadonlyMap<string, Part> = new Map([
  ["claims & decisions", "claims"],
  ["claims and decisions", "claims"],
  ["claims", "claims"],
  ["findings", "findings"],
  ["evidence", "evidence"],
]);

/** The part that a second-level heading opens, if it is one of the format's own. */
export function partNamed(heading: string): Part | undefined {
  return PARTS.get(heading.trim().replace(/\s+/g, " ").toLowerCase());
}

/** The choice that `written` names, whatever its case. */
export function choiceOf<Choice extends string>(choices: readonly Choice[], written: string): Choice | undefined {
  const wanted = written.trim().toLowerCase();
  return choices.find((choice) => choice === wanted);
}
