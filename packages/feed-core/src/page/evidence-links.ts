import { escapeHtml } from "@cip-feed/text/html";
import type { Evidence, FeedContent } from "../document/model.js";
import { shortened } from "../document/quote.js";
import { evidenceFinder } from "../document/references.js";

const PREVIEW_FIELDS = 8;
/** Each preview repeats part of a block, so without a bound a page could be many times the size of its document. */
const PREVIEW_BUDGET = 2_000_000;

/** Makes links to the evidence of one page, each with a preview that shows on hover and focus. */
export class EvidenceLinks {
  readonly find: (id: string) => Evidence | undefined;
  readonly #summaries = new Map<Evidence, string>();
  #budget = PREVIEW_BUDGET;

  constructor(doc: FeedContent) {
    this.find = evidenceFinder(doc.evidence);
  }

  /** A citation that leads to its block, or is marked as leading nowhere. */
  citation(id: string, label: string): string {
    const block = this.find(id);
    if (!block) return `<span class="cite missing">${escapeHtml(label)}</span>`;
    return `<a class="cite" href="#${block.id}">${escapeHtml(label)}${this.preview(this.#summaryOf(block))}</a>`;
  }

  /** The box that shows `text` while the element around it has hover or focus. */
  preview(text: string): string {
    this.#budget -= text.length;
    return this.#budget < 0 ? "" : `<span class="preview" aria-hidden="true">${escapeHtml(text)}</span>`;
  }

  #summaryOf(block: Evidence): string {
    const known = this.#summaries.get(block);
    if (known) return known;
    const fields = Object.entries(block.fields);
    const lines = fields.slice(0, PREVIEW_FIELDS).map(([key, value]) => shortened(`${key}: ${value}`));
    const summary = [`${block.id} · ${block.type}`, ...lines, ...(fields.length > PREVIEW_FIELDS ? ["…"] : [])].join(
      "\n",
    );
    this.#summaries.set(block, summary);
    return summary;
  }
}
