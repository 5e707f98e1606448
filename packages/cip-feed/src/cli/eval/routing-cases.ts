import { CipError } from "@cip/core";

// Keys and labels are compared without case, spaces, hyphens or underscores.
const TEXT_KEYS = ["text", "question", "input", "userinput", "query", "utterance", "message", "prompt"];
const INTENT_KEYS = [
  "intent",
  "expected",
  "expect",
  "expectedintent",
  "expectedscaffold",
  "expectedscaffoldid",
  "scaffold",
  "scaffoldid",
  "label",
];
const OFF_TOPIC_LABELS = ["", "null", "none", "offtopic", "oos", "outofscope", "default"];

/** A question and the scaffold that should get it; `null` when none should. */
export interface RoutingCase {
  readonly text: string;
  readonly intent: string | null;
}

/** Checks the records of a cases file against the ids of the scaffolds. */
export function toRoutingCases(records: unknown, scaffoldIds: readonly string[], file: string): RoutingCase[] {
  const list = Array.isArray(records) ? records : [records];
  if (list.length === 0) throw new CipError("invalid_case", `${file} holds no cases.`, { file });
  const ids = new Set(scaffoldIds);
  return list.map((record, index) => {
    const fail = (problem: string): never => {
      throw new CipError("invalid_case", `${file}: case ${index + 1} ${problem}`, { file });
    };
    const text = field(record, TEXT_KEYS);
    if (typeof text !== "string" || text.trim() === "") {
      return fail('has no question. Write each as {"text": "…", "intent": "scaffold_id"}.');
    }
    const intent = field(record, INTENT_KEYS);
    if (intent === undefined) return fail('has no "intent". Give a scaffold\'s id, or null for an off-topic question.');
    const label = typeof intent === "object" && intent !== null ? JSON.stringify(intent) : String(intent).trim();
    if (intent !== null && ids.has(label)) return { text, intent: label };
    if (OFF_TOPIC_LABELS.includes(plain(label))) return { text, intent: null };
    return fail(`expects "${label}", which is no scaffold's id. The ids are ${listIds(scaffoldIds)}.`);
  });
}

function field(record: unknown, spellings: readonly string[]): unknown {
  if (typeof record !== "object" || record === null) return undefined;
  const values = new Map(Object.entries(record).map(([key, value]) => [plain(key), value]));
  const key = spellings.find((spelling) => values.has(spelling));
  return key === undefined ? undefined : values.get(key);
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function listIds(ids: readonly string[]): string {
  return ids.slice(0, 30).join(", ") + (ids.length > 30 ? ` and ${ids.length - 30} more` : "");
}
