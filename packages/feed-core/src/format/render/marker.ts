import type { Evidence } from "../../document/model.js";
import { writeProvenance } from "../../document/provenance-attribute.js";

/** An opening marker. Values must be escaped already; those that are not strings are left out. */
export function marker(kind: string, attributes: Readonly<Record<string, string | false | undefined>> = {}): string {
  let written = "";
  for (const [name, value] of Object.entries(attributes))
    if (typeof value === "string") written += ` ${name}="${value}"`;
  return `<!-- FEED:${kind}${written} -->`;
}

/** Lines between an opening and a closing marker. */
export function block(kind: string, attributes: Parameters<typeof marker>[1], lines: readonly string[]): string {
  return `${marker(kind, attributes)}\n${lines.join("\n")}\n<!-- /FEED:${kind} -->`;
}

/** A claim's `evidence` attribute. A reader takes the ids from the text where it is absent, so it may have to be empty. */
export function evidenceAttribute(text: string, evidence: readonly string[]): string | false {
  return (evidence.length > 0 || text.includes("[E")) && evidence.join(",");
}

/** The attributes of an evidence block. */
export function evidenceAttributes({ id, type, confidence, provenance }: Evidence): Parameters<typeof marker>[1] {
  return { id, type, confidence, provenance: provenance && writeProvenance(provenance) };
}
