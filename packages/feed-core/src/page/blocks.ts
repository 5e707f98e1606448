import { escapeHtml } from "@cip-feed/text/html";
import { reference } from "../document/escapes.js";
import type { Claim, Evidence } from "../document/model.js";
import { findReferences } from "../document/references.js";
import { block, evidenceAttribute, evidenceAttributes } from "../format/render/marker.js";
import type { EvidenceLinks } from "./evidence-links.js";

/** A claim, with its citations and its decision. */
export function claimHtml({ id, text, evidence, decision }: Claim, links: EvidenceLinks): string {
  const statement = [linked(text, links), ...evidence.map((cited) => links.citation(cited, `[${cited}]`))].join(" ");
  return block("CLAIM", { id, evidence: evidenceAttribute(text, evidence) }, [
    `<div class="claim" id="${id}"><p dir="auto">${statement}</p>`,
    `${decision ? `<p class="decision"><strong>Decision:</strong> ${escapeHtml(decision)}</p>` : ""}</div>`,
  ]);
}

/** A finding, with its citations as links. */
export function findingHtml(text: string, links: EvidenceLinks): string {
  return `<p class="finding" dir="auto">${linked(text, links)}</p>`;
}

/** An evidence block as a table. One that is not `shown` appears on demand. */
export function evidenceHtml(item: Evidence, shown: boolean): string {
  const { id, type, confidence, fields, note } = item;
  const row = (key: string, value: string): string =>
    `<tr><th scope="row">${key}</th><td dir="auto">${escapeHtml(value)}</td></tr>`;
  return block("EVIDENCE", evidenceAttributes(item), [
    `<table class="evidence${shown ? "" : " spare"}" id="${id}">`,
    `<caption><span class="eid">[${id}]</span> <span class="etype">${type} · ${confidence} confidence</span></caption>`,
    ...Object.entries(fields).map(([key, value]) => row(keyHtml(key), value)),
    ...(note ? [row("note", note)] : []),
    "</table>",
  ]);
}

/** A reference keeps a key's outer space, and tells a field named `note` from the block's note. */
function keyHtml(key: string): string {
  return escapeHtml(key).replace(/^\s|\s$|^n(?=ote$)/g, reference);
}

function linked(text: string, links: EvidenceLinks): string {
  let html = "";
  let readTo = 0;
  for (const { start, written, ids } of findReferences(text)) {
    html += escapeHtml(text.slice(readTo, start));
    html +=
      ids.length === 1
        ? links.citation(ids[0] as string, written)
        : written.replace(/E\d+/g, (id) => links.citation(id, id));
    readTo = start + written.length;
  }
  return html + escapeHtml(text.slice(readTo));
}
