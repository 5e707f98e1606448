import type { Evidence, FeedContent } from "../document/model.js";
import { portableKey } from "../document/portable-keys.js";
import { quote } from "../document/quote.js";
import { evidenceFinder, findReferences } from "../document/references.js";
import type { Reading } from "../format/parse/document-reader.js";
import type { Problems } from "../format/parse/problems.js";
import { checkProse } from "../verify/source-checks.js";

const LONG_VALUE = 240;

/** Checks what a document says, as opposed to how its text is laid out. */
export function checkContent(doc: FeedContent, offsets: Reading["offsets"] | undefined, problems: Problems): void {
  if (doc.title === "") problems.error("no_title", "The document has no title. Give it one in META.", 0);
  if (doc.evidence.length === 0) problems.warning("no_evidence", "The document has no evidence.", 0);
  if (doc.claims.length + doc.findings.length === 0) {
    problems.warning("no_claims", "The document has no claims and no findings.", 0);
  }

  const findEvidence = evidenceFinder(doc.evidence);
  const checkStatement = (name: string, text: string, evidence: readonly string[], offset: number): void => {
    const cited = new Set(findReferences(text).flatMap(({ ids }) => ids));
    const missing = [...cited].filter((id) => !findEvidence(id));
    const listed = new Set(evidence);
    for (const id of missing) {
      // The reader has reported those that the marker lists.
      if (!listed.has(id))
        problems.error("missing_evidence", `${name} cites ${id}, which is not among the evidence.`, offset);
    }
    if (missing.length > 0 || cited.size + evidence.length === 0) return;
    for (const { message } of checkProse(text, doc, evidence))
      problems.warning("figure_mismatch", `${name}: ${message}`, offset);
  };
  for (const [index, { id, text, evidence }] of doc.claims.entries()) {
    const offset = offsets?.claims[index] ?? 0;
    if (doc.grounding === "strict" && evidence.length === 0) {
      problems.warning("unsupported_claim", `${id} rests on no evidence, though grounding is strict.`, offset);
    }
    checkStatement(id, text, evidence, offset);
  }
  for (const [index, text] of doc.findings.entries())
    checkStatement(`Finding ${index + 1}`, text, [], offsets?.findings[index] ?? 0);
  for (const [index, block] of doc.evidence.entries()) checkFields(block, offsets?.evidence[index] ?? 0, problems);
}

function checkFields({ id, fields }: Evidence, offset: number, problems: Problems): void {
  for (const [key, value] of Object.entries(fields)) {
    if (portableKey(key) !== key) {
      const message = `${id}: the Python library cannot read the key ${quote(key)}. Rename it, as to ${quote(portableKey(key))}.`;
      problems.warning("unportable_key", message, offset);
    }
    if (value.length > LONG_VALUE) {
      const message = `${id}: the value of ${quote(key)} is over ${LONG_VALUE} characters. Split it into single facts.`;
      problems.warning("long_value", message, offset);
    }
  }
}
