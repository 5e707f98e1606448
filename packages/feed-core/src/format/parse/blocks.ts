import { unescapeText } from "../../document/escapes.js";
import { describeUnknownChoice } from "../../document/inputs.js";
import type { Claim, Evidence } from "../../document/model.js";
import { readProvenance } from "../../document/provenance-attribute.js";
import { findReferences } from "../../document/references.js";
import { CONFIDENCES, choiceOf, EVIDENCE_TYPES } from "../../document/vocabulary.js";
import type { Marker } from "./markers.js";
import { Pairs } from "./pairs.js";
import type { Problems } from "./problems.js";
import type { Syntax } from "./syntax.js";

/** Reads the evidence block that `marker` opens. */
export function readEvidence(
  id: string,
  marker: Marker,
  body: string,
  syntax: Syntax,
  problems: Problems,
  usualKeys: string[],
): Evidence {
  const { attributes, start } = marker;
  const type = readChoice(EVIDENCE_TYPES, attributes.type, "type", start, problems) ?? "data";
  const confidence = readChoice(CONFIDENCES, attributes.confidence, "confidence", start, problems) ?? "medium";
  const pairs = new Pairs(problems, marker.end, syntax.isHtml || attributes.escaped === "true", true, usualKeys);
  syntax.fields(body, pairs);
  if (pairs.count === 0) problems.error("no_fields", `${id} has no fields. Give it a "key: value" line.`, start);
  const { values: fields, note } = pairs;
  const provenance = attributes.provenance === undefined ? undefined : readProvenance(attributes.provenance);
  if (attributes.provenance !== undefined && !provenance)
    problems.warning("invalid_provenance", `The provenance of ${id} is damaged, and is ignored.`, start);
  return { id, type, confidence, fields, ...(note && { note }), ...(provenance && { provenance }) };
}

function readChoice<Choice extends string>(
  choices: readonly Choice[],
  written: string | undefined,
  name: string,
  offset: number,
  problems: Problems,
): Choice | undefined {
  if (!written) return undefined;
  const choice = choices[choices.indexOf(written as Choice)] ?? choiceOf(choices, written);
  if (!choice)
    problems.warning(
      `unknown_${name}`,
      `${describeUnknownChoice(choices, written, name)} It is read as the default.`,
      offset,
    );
  return choice;
}

/** Reads the claim that `marker` opens. */
export function readClaim(id: string, { attributes }: Marker, body: string, syntax: Syntax): Claim {
  const plain = (text: string): string =>
    (syntax.isHtml || attributes.escaped === "true" ? unescapeText(text) : text).trim();
  const written = syntax.claim(body);
  const ids =
    attributes.evidence?.match(/[^\s,;]+/g) ?? (attributes.evidence === undefined ? citedIn(written.text) : []);
  const evidence = [...new Set(ids)];
  const text = plain(withoutClosingCitations(written.text, evidence));
  // The line is what people see and edit, and a quotation mark cannot cut it short.
  const decision = plain(written.decision ?? attributes.decision ?? "");
  return decision ? { id, text, evidence, decision } : { id, text, evidence };
}

function citedIn(text: string): string[] {
  return findReferences(text).flatMap(({ ids }) => ids);
}

/** Takes each id off the end once at most, so that a statement may itself end in a citation. */
function withoutClosingCitations(written: string, evidence: readonly string[]): string {
  const left = new Set(evidence);
  let text = written;
  while (text.endsWith("]")) {
    const start = text.lastIndexOf("[");
    if (start < 0 || !left.delete(text.slice(start + 1, -1))) break;
    text = text.slice(0, start).trimEnd();
  }
  return text;
}
