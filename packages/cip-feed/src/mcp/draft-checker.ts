import { type CIP, type DomainConfig, Guard } from "@cip/core";
import { type Finding, parse, verify } from "@feed/core";
import type { ShelvedDocument } from "./document-shelf.js";

/** What is wrong or doubtful in a draft, and how much of it was judged. */
export interface DraftVerdict {
  readonly passed: boolean;
  readonly findings: readonly Omit<Finding, "source">[];
  readonly checked: number;
  readonly unchecked: number;
}

const collapse = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Judges a text that a client's model wrote by what the server's own answers must meet: the evidence and the rules. */
export class DraftChecker {
  readonly #cip: CIP;
  readonly #guards = new Map<DomainConfig, Guard>();

  constructor(cip: CIP) {
    this.#cip = cip;
  }

  async check(draft: string, source: ShelvedDocument, question: string | undefined): Promise<DraftVerdict> {
    const document = parse(source.markdown);
    // The question on record comes first: a figure must not become "given" by being put in a new one.
    const options = { question, ...document.answer?.options, ...source.verifyOptions };
    const report = verify(draft, document, options);
    const findings = [
      ...report.findings.map(({ source: _source, ...finding }) => finding),
      ...(await this.#brokenRules(draft, source.scaffoldId, options.exempt ?? [])),
      ...missingTexts(draft, source.escalationReply ? [source.escalationReply] : [], "error"),
      ...missingTexts(draft, source.disclaimers ?? [], "warning"),
    ];
    const unchecked = report.statements.filter(({ status }) => status === "unchecked").length;
    const passed = findings.every(({ severity }) => severity !== "error");
    return { passed, findings, checked: report.statements.length - unchecked, unchecked };
  }

  async #brokenRules(draft: string, scaffoldId: string | undefined, exempt: readonly string[]): Promise<Finding[]> {
    const config = this.#cip.engine.configFor(scaffoldId);
    const guard = this.#guards.get(config) ?? new Guard(config);
    this.#guards.set(config, guard);
    const ownWords = exempt.reduce((text, fixed) => text.replaceAll(fixed, " ".repeat(fixed.length)), draft);
    const { guardrailFlags } = await guard.check(ownWords);
    return guardrailFlags.map(({ kind, rule, span: { start, end } = { start: 0, end: 0 } }) => ({
      code: kind === "personal_data" ? "personal_data" : "rule_broken",
      severity: "error",
      message: kind === "personal_data" ? `Leave out this personal data (${rule}).` : `This breaks the rule "${rule}".`,
      start,
      end,
      text: draft.slice(start, end),
    }));
  }
}

function missingTexts(draft: string, required: readonly string[], severity: Finding["severity"]): Finding[] {
  const written = collapse(draft);
  return required
    .filter((text) => !written.includes(collapse(text)))
    .map((expected) => ({
      code: "required_text_missing",
      severity,
      message: `Add this, word for word: ${expected}`,
      start: draft.length,
      end: draft.length,
      text: "",
      expected,
    }));
}
