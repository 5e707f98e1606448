import { type DomainConfig, Guard } from "@cip/core";
import { messagesFor } from "@cip/core/kit";
import { paragraphBreak } from "@cip-feed/text";
import { type FeedDocument, parse, stripCitations, type VerifyOptions, verify } from "@feed/core";
import { recordAnswer } from "../emission/record-answer.js";
import { readerView } from "../grounded/gate/reader-view.js";
import { StatementGate } from "../grounded/gate/statement-gate.js";
import { shifted } from "../grounded/gate/stretch.js";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import type { GroundedResult } from "../grounded/grounded-result.js";
import type { ShelvedDocument } from "./document-shelf.js";
import { type DraftFinding, DraftReader } from "./draft-reader.js";

/** What a person may be shown of a draft. */
type Shown = Pick<GroundedResult, "verification" | "document" | "plainContent" | "figures" | "gaps"> & {
  readonly text: string;
};

/** That, and what is wrong or doubtful in the draft. */
export interface DraftVerdict extends Shown {
  readonly passed: boolean;
  readonly findings: readonly DraftFinding[];
}

/** What a draft is held against. */
export interface DraftEvidence extends ShelvedDocument {
  /** The draft was written from other evidence of the same data, so an id that this lacks is no fault. */
  readonly isStandIn?: boolean;
}

const collapse = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Holds a text that a client's model wrote to what the server's own answers must meet: the evidence and the rules. */
export class DraftChecker {
  readonly #grounded: GroundedCIP;
  readonly #guards = new Map<DomainConfig, Guard>();

  constructor(grounded: GroundedCIP) {
    this.#grounded = grounded;
  }

  async check(draft: string, source: DraftEvidence, question: string | undefined): Promise<DraftVerdict> {
    const document = parse(source.markdown);
    // These two are places in the recorded answer, and say nothing of another text.
    const { references, exemptSpans, ...recorded } = document.answer?.options ?? {};
    // The question on record comes first: a figure must not become "given" by being put in a new one.
    const options = { question, ...recorded, ...source.verifyOptions };
    const { exempt = [], locale } = options;
    const config = this.#grounded.cip.engine.configFor(source.scaffoldId);
    const guard = this.#guards.get(config) ?? new Guard(config);
    this.#guards.set(config, guard);
    const { onUncertain } = this.#grounded.defaults;
    const gate = new StatementGate({ document, options, messages: messagesFor(config, locale), onUncertain });

    const [escalation] = missing(draft, [source.escalationReply ?? ""]);
    const disclaimers = missing(draft, source.disclaimers ?? []);
    const repeated = draft === document.answer?.text ? repeatedCheck(draft, document) : undefined;
    const reader = new DraftReader(draft, escalation ? `${escalation}\n\n` : "", guard, repeated ? undefined : gate);
    const ids = source.isStandIn ? new Set(document.evidence.map(({ id }) => id)) : undefined;
    await reader.read({ fixedTexts: exempt, locale, knownIds: ids });

    const note = (await guard.check(gate.finish(reader.text) ?? "", { locale })).content;
    const endings = [
      ...missing(reader.text, [note]),
      ...(disclaimers.length > 0 ? [`---\n${disclaimers.join("\n")}`] : []),
    ];
    const text = endings.reduce((all, ending) => all + paragraphBreak(all) + ending, reader.text);
    const findings = [
      ...reader.findings,
      ...(escalation ? [requiredText(draft, escalation, "error")] : []),
      ...disclaimers.map((disclaimer) => requiredText(draft, disclaimer, "warning")),
    ];
    const shown =
      repeated?.text === text
        ? repeated
        : this.#shown(
            text,
            gate,
            document,
            { ...options, exempt: [...exempt, note].filter(Boolean) },
            source.scaffoldId,
          );
    return { ...shown, findings, passed: findings.every(({ severity }) => severity !== "error") };
  }

  #shown(
    text: string,
    { record }: StatementGate,
    evidence: FeedDocument,
    { question = "", exempt, locale }: VerifyOptions,
    scaffoldId: string | undefined,
  ): Shown {
    const verification = record.close(text);
    const { statements } = record;
    const receipts = { locale, words: this.#grounded.defaults.receiptWords };
    const { plainText, figures, gaps } = readerView({ answer: text, statements, document: evidence, receipts });
    const document = recordAnswer({
      result: { input: question, scaffoldId, response: { content: text, model: undefined } },
      evidence,
      options: { ...record.options, exempt },
      citedText: text,
      statements: verification.statements,
      gaps: statements.flatMap(({ start, draft }) => shifted(draft.gaps, start)),
    });
    return { text, verification, document, plainContent: plainText, figures, gaps };
  }
}

/** A document's own answer has no references left in it. Their record lets the verifier repeat the check. */
function repeatedCheck(text: string, document: FeedDocument): Shown | undefined {
  const verification = verify(text, document, document.answer?.options);
  if (!verification.passed) return undefined;
  return { text, verification, document, plainContent: stripCitations(text), figures: [], gaps: [] };
}

function missing(text: string, required: readonly string[]): string[] {
  const written = collapse(stripCitations(text));
  return required.filter((each) => !written.includes(collapse(each)));
}

function requiredText({ length }: string, expected: string, severity: DraftFinding["severity"]): DraftFinding {
  const message = `This must be in it word for word, and was added: ${expected}`;
  return { code: "required_text_missing", severity, message, start: length, end: length, text: "", expected };
}
