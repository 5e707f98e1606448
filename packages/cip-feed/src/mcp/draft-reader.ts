import type { Guard, GuardrailFlag, StatementCheck } from "@cip/core";
import { type Finding, stripCitations } from "@feed/core";
import type { StatementGate } from "../grounded/gate/statement-gate.js";

/** A document that a caller supplies may name any number of them. */
const MAX_FIXED_TEXTS = 20;

/** What is wrong or doubtful in a draft. Offsets index the draft. */
export type DraftFinding = Omit<Finding, "source" | "rule">;

interface ReadOptions {
  /** The server's own texts, which pass unjudged where they stand word for word. */
  readonly fixedTexts: readonly string[];
  readonly locale: string | undefined;
  /** If set, a statement that cites any other id loses its citations, and the gate finds them anew. */
  readonly knownIds: ReadonlySet<string> | undefined;
}

/** Passes a draft through the domain's rules and the gate, and notes where in the draft each finding lies. */
export class DraftReader {
  /** What may be shown. */
  text: string;
  readonly findings: DraftFinding[] = [];
  readonly #draft: string;
  readonly #guard: Guard;
  readonly #gate: StatementGate | undefined;
  /** The statement that the gate is at. */
  #statement = { start: 0, text: "" };

  /** `opening` stands before the draft. With no gate, only the rules apply. */
  constructor(draft: string, opening: string, guard: Guard, gate: StatementGate | undefined) {
    this.text = opening;
    this.#draft = draft;
    this.#guard = guard;
    this.#gate = gate;
  }

  async read({ fixedTexts, locale, knownIds }: ReadOptions): Promise<void> {
    let start = 0;
    for (const [index, part] of splitAround(this.#draft, fixedTexts).entries()) {
      if (index % 2 === 1 || part.trim() === "") this.text += part;
      else {
        this.#statement = { start, text: "" };
        const statements = this.#gate && this.#watching(this.#gate, knownIds);
        const { content, guardrailFlags } = await this.#guard.check(part, { statements, locale });
        for (const flag of guardrailFlags) if (flag.kind !== "evaluator") this.#noteFlag(flag, start);
        this.text += content;
      }
      start += part.length;
    }
  }

  #watching(gate: StatementGate, knownIds: ReadOptions["knownIds"]): StatementCheck {
    return {
      resolve: (text) => {
        const from = this.#statement.start + this.#statement.text.length;
        this.#statement = { start: Math.max(from, this.#draft.indexOf(text, from)), text };
        const citesOthers = knownIds && text.match(/\bE\d{3,4}\b/g)?.some((id) => !knownIds.has(id));
        return gate.resolve(citesOthers ? stripCitations(text) : text);
      },
      check: (text, place) => {
        const verdict = gate.check(text, { ...place, before: this.text + place.before });
        const { draft, findings = [] } = gate.record.statements.at(-1) ?? {};
        // Whatever keeps a statement from the reader is an error, even where the verifier alone would only warn.
        for (const finding of draft?.removed?.findings ?? []) this.#note({ ...finding, severity: "error" });
        if (!draft?.removed) for (const finding of findings) if (finding.severity === "warning") this.#note(finding);
        return verdict;
      },
    };
  }

  /** A finding in the value of a reference has no place of its own in the draft, and gets the whole statement. */
  #note({ source: _source, rule: _rule, ...finding }: Finding): void {
    const { start, text } = this.#statement;
    const at = text.startsWith(finding.text, finding.start) ? finding.start : text.indexOf(finding.text);
    const found = at < 0 ? text : finding.text;
    const from = start + Math.max(0, at);
    this.findings.push({ ...finding, start: from, end: from + found.length, text: found });
  }

  #noteFlag({ kind, rule, span = { start: 0, end: 0 } }: GuardrailFlag, offset: number): void {
    const [start, end] = [offset + span.start, offset + span.end];
    const isPersonal = kind === "personal_data";
    this.findings.push({
      code: isPersonal ? "personal_data" : "rule_broken",
      severity: "error",
      message: isPersonal ? `Leave out this personal data (${rule}).` : `This breaks the rule "${rule}".`,
      start,
      end,
      text: this.#draft.slice(start, end),
    });
  }
}

/** The parts of a text, of which every second is one of these. */
function splitAround(text: string, fixedTexts: readonly string[]): string[] {
  const longestFirst = fixedTexts.filter((fixed) => fixed.trim() !== "").sort((a, b) => b.length - a.length);
  let parts = [text];
  for (const fixed of longestFirst.slice(0, MAX_FIXED_TEXTS)) {
    const split = (part: string): string[] =>
      part.split(fixed).flatMap((piece, at) => (at > 0 ? [fixed, piece] : piece));
    parts = parts.flatMap((part, index) => (index % 2 === 1 ? part : split(part)));
  }
  return parts;
}
