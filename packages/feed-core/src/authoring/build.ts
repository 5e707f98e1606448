import type { Grounding } from "../document/grounding.js";
import { describeUnknownChoice, type FieldValue } from "../document/inputs.js";
import type { Evidence } from "../document/model.js";
import { portableKey } from "../document/portable-keys.js";
import { quote } from "../document/quote.js";
import { setOwn, setRepeated } from "../document/records.js";
import { evidenceFinder, findReferences } from "../document/references.js";
import { CONFIDENCES, choiceOf, EVIDENCE_TYPES } from "../document/vocabulary.js";
import type { FeedWarning } from "../errors.js";
import { FeedDocument } from "../feed-document.js";
import { type DraftEvidence, readDraft } from "./read-draft.js";

/** Settings of `build`. They win over what the data says. */
export interface BuildOptions {
  readonly title?: string;
  readonly author?: string;
  readonly created?: string;
  /** Default `"strict"`. It is never taken from the data, which a model wrote. */
  readonly grounding?: Grounding;
  /** Told of whatever was skipped or renamed. */
  readonly onWarning?: (warning: FeedWarning) => void;
}

type Warn = (code: string, message: string) => void;
type FindEvidence = (id: string) => Evidence | undefined;

/** Makes a valid document of the JSON that `AUTHORING_PROMPT` asks for: a value, its text, or its text in a code fence. */
export function build(data: unknown, options: BuildOptions = {}): FeedDocument {
  const warn: Warn = (code, message) => options.onWarning?.({ code, message });
  const draft = readDraft(data);
  const title = options.title?.trim() || draft.title?.trim();
  if (!title) warn("no_title", 'Neither the data nor the options give a title, so it is "Untitled".');
  const doc = new FeedDocument({
    title: title || "Untitled",
    author: options.author ?? draft.author ?? undefined,
    created: options.created ?? draft.created ?? undefined,
    summary: draft.summary ?? undefined,
    grounding: options.grounding,
  });

  for (const [index, block] of draft.evidence.entries())
    addEvidence(doc, block, block.id || `Evidence block ${index + 1}`, warn);
  const find = evidenceFinder(doc.evidence);
  for (const [index, claim] of (draft.claims ?? []).entries()) {
    const name = claim.id || `Claim ${index + 1}`;
    doc.addClaim({
      id: claim.id?.trim() || undefined,
      text: withoutMissingReferences(claim.text, name, find, warn),
      evidence: existingIds(claim.evidence ?? [], name, find, warn),
      decision: claim.decision ?? undefined,
    });
  }
  for (const [index, text] of (draft.findings ?? []).entries()) {
    doc.addFinding(withoutMissingReferences(text, `Finding ${index + 1}`, find, warn));
  }
  return doc;
}

function addEvidence(doc: FeedDocument, block: DraftEvidence, name: string, warn: Warn): void {
  const fields = fieldsOf(block, name, warn);
  if (Object.keys(fields).length === 0) {
    warn("no_fields", `${name} has no fields and was skipped.`);
    return;
  }
  const choose = <Choice extends string>(
    choices: readonly Choice[],
    key: "type" | "confidence",
  ): Choice | undefined => {
    const written = block[key];
    const choice = choiceOf(choices, written ?? "");
    if (written && !choice)
      warn(`unknown_${key}`, `${name}: ${describeUnknownChoice(choices, written, key)} It became the default.`);
    return choice;
  };
  const [type, confidence] = [choose(EVIDENCE_TYPES, "type"), choose(CONFIDENCES, "confidence")];
  doc.addEvidence({ id: block.id?.trim() || undefined, type, confidence, fields, note: block.note ?? undefined });
}

function fieldsOf(block: DraftEvidence, name: string, warn: Warn): Record<string, FieldValue> {
  const fields: Record<string, FieldValue> = {};
  const repeats = new Map<string, number>();
  for (const { key: written, value } of block.fields ?? []) {
    if (written.trim() === "" && (value ?? "") === "") continue;
    let key = portableKey(written);
    if (Object.hasOwn(fields, key)) key = setRepeated(fields, key, value ?? "", repeats);
    else setOwn(fields, key, value ?? "");
    if (key !== written.trim()) warn("key_renamed", `${name}: the key ${quote(written)} became ${quote(key)}.`);
  }
  return fields;
}

function existingIds(ids: readonly string[], name: string, find: FindEvidence, warn: Warn): string[] {
  return ids.flatMap((id) => {
    const block = find(id.trim());
    if (!block && id !== "")
      warn(
        "missing_evidence",
        `${name} cites ${quote(id)}, which is not among the evidence. The reference was dropped.`,
      );
    return block?.id ?? [];
  });
}

function withoutMissingReferences(text: string, name: string, find: FindEvidence, warn: Warn): string {
  let kept = "";
  let readTo = 0;
  for (const { start, written, ids } of findReferences(text)) {
    const existing = existingIds(ids, name, find, warn);
    if (existing.length === ids.length) continue;
    const before = text.slice(readTo, start);
    kept += existing.length > 0 ? `${before}[${existing.join(", ")}]` : before.trimEnd();
    readTo = start + written.length;
  }
  return kept + text.slice(readTo);
}
