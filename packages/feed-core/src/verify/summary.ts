import { flatMap } from "@cip-feed/text";
import type { FeedContent } from "../document/model.js";
import { evidenceOf, idsApartFrom, indexIds } from "./evidence/ids.js";
import type { Reported } from "./findings.js";
import type { Finding, Statement, VerificationReport } from "./report.js";
import type { Settings } from "./settings.js";

/** Collects the statements of an answer into its report. */
export class Summary {
  readonly #statements: Statement[] = [];
  readonly #findings: Finding[] = [];
  readonly #cited = new Set<string>();
  readonly #seen = new WeakSet<readonly string[]>();
  #refused = false;

  get citesNothing(): boolean {
    return this.#cited.size === 0;
  }

  add({ statement, findings, refuses }: Reported): void {
    this.#statements.push(statement);
    for (const finding of findings) this.#findings.push(finding);
    this.#refused ||= refuses;
    for (const { ids } of statement.marks) {
      if (this.#seen.has(ids)) continue;
      if (ids.length > 1) this.#seen.add(ids);
      for (const id of ids) this.#cited.add(id);
    }
  }

  report(answer: string, doc: FeedContent, settings: Settings): VerificationReport {
    const ids = indexIds(doc);
    const cited = [...this.#cited];
    const evidence = new Set(flatMap(cited, (id) => evidenceOf(ids, id)));
    const findings = [...this.#missingCitation(answer, settings), ...this.#findings];
    const reasons = findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
    const supporting = new Set<string>();
    for (const { figures } of this.#statements) {
      for (const { outcome, sources } of figures)
        if (outcome === "confirmed") for (const { id } of sources) supporting.add(id);
    }
    return {
      passed: reasons.length === 0,
      grounding: settings.grounding,
      refused: this.#refused,
      cited,
      valid: cited.filter((id) => ids.spellings.get(id) === id),
      invalid: cited.filter((id) => ids.spellings.get(id) !== id),
      uncitedEvidence: idsApartFrom(ids, evidence),
      corroborated: [...evidence].filter((id) => supporting.has(id)),
      reasons,
      statements: [...this.#statements],
      findings,
    };
  }

  /** The finding on a strict answer that is empty, or that neither cites nor declines. It is on no part of the text. */
  #missingCitation(answer: string, { grounding, requireCitations, exempt, exemptSpans }: Settings): Finding[] {
    if (grounding !== "strict" || !this.citesNothing || this.#refused) return [];
    const nowhere = { rule: "citation", severity: "error", start: 0, end: 0, text: "" } as const;
    if (answer.trim() === "") return [{ code: "empty_answer", ...nowhere, message: "The answer is empty." }];
    const isAllExempt =
      this.#statements.length === 0 &&
      (exempt?.some((passage) => answer.includes(passage.trim())) || exemptSpans?.length);
    const message = "The answer cites no evidence and does not decline, and strict grounding asks for one of the two.";
    return requireCitations === false || isAllExempt ? [] : [{ code: "no_citation", ...nowhere, message }];
  }
}
