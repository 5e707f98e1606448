import type { Guard, GuardOptions, Messages, StatementCheck } from "@cip/core";
import { codeClosing, paragraphBreak } from "@cip-feed/text";
import type { FeedDocument, FeedWarning, VerificationReport } from "@feed/core";
import { recordAnswer } from "../emission/record-answer.js";
import type { RemovedStatement } from "../grounded/gate/answer-record.js";
import { leftOutNote } from "../grounded/gate/left-out-note.js";
import { type ReaderView, readerView } from "../grounded/gate/reader-view.js";
import { StatementGate } from "../grounded/gate/statement-gate.js";
import { shifted } from "../grounded/gate/stretch.js";
import type { GroundedResult, GroundingOptions } from "../grounded/grounded-result.js";
import type { CallCheck, TextCheck, TextEnd, ValuePlace } from "./call-check.js";
import type { CallEvidence } from "./call-evidence.js";
import type { Call } from "./checking-middleware.js";
import { addOwnResult } from "./history.js";
import { type CallOptions, type Content, type GenerateResult, NAMESPACE } from "./sdk-types.js";

/** The check of what one model call wrote. For JSON output its text is a list of the values, each under its keys. */
export interface GroundingReport extends Pick<GroundedResult, "plainContent" | "figures" | "unchecked" | "gaps"> {
  /** What the model said and the reader did not get. It holds the wrong figures: log it, do not show it. */
  readonly removed: readonly RemovedStatement[];
  readonly verification: VerificationReport;
  /** The evidence with the answer, from which anyone can repeat the check. */
  readonly document: FeedDocument;
  /** What was left out or guessed in reading the data. */
  readonly warnings: readonly FeedWarning[];
}

/** How the calls of one middleware are checked. */
export interface CheckOptions
  extends Pick<GroundingOptions, "grounding" | "onUncertain" | "aliases" | "locale" | "receiptWords">,
    Pick<GuardOptions, "evaluators" | "onFlag"> {
  /** Keys of JSON output whose values are the model's own and no claim about the data, such as a `confidence`. */
  readonly uncheckedKeys?: readonly string[];
  /** Called at the end of each model call that wrote text. */
  readonly onReport?: (report: GroundingReport) => void | Promise<void>;
}

/** All that a call's check is made from. */
export interface GroundedCallSettings extends Call {
  readonly evidence: CallEvidence;
  readonly guard: Guard;
  readonly messages: Messages;
  /** The app's texts besides the system messages. */
  readonly fixedTexts: readonly string[];
  readonly options: CheckOptions;
}

/** Takes what one model call writes through the gate. Its texts, or its JSON values, make up one answer. */
export class GroundedCall implements CallCheck {
  readonly params: CallOptions;
  readonly #settings: GroundedCallSettings;
  readonly #gate: StatementGate;
  readonly #isJson: boolean;
  /** All that has passed, with its citations. */
  #answer: string;

  constructor(settings: GroundedCallSettings) {
    const { evidence, messages, fixedTexts, reply } = settings;
    const { grounding, aliases, locale, onUncertain } = settings.options;
    const { session, question, ownTexts, params } = evidence;
    const exemptFiguresOf = [...ownTexts, ...fixedTexts];
    const options = { question, today: session.today, exemptFiguresOf, grounding, aliases, locale };
    this.params = params;
    this.#settings = settings;
    this.#gate = new StatementGate({ document: session.document, options, messages, onUncertain });
    this.#isJson = params.responseFormat?.type === "json";
    this.#answer = reply === undefined || this.#isJson ? "" : `${reply}\n\n`;
  }

  openText(): TextCheck {
    const { guard, messages } = this.#settings;
    const gate = this.#gate;
    const start = this.#answer;
    let ending: TextEnd = "whole";
    const statements: StatementCheck = {
      resolve: (text) => gate.resolve(text),
      check: (text, place) => gate.check(text, { ...place, before: start + place.before }),
      finish: (released) => {
        const note = this.#isJson ? undefined : gate.finish(start + released);
        // Before a tool call the answer is still to come.
        return ending === "paused" && note === messages.refusal ? undefined : note;
      },
    };
    const session = guard.open({ ...this.#guardOptions(), statements });
    return {
      get deadline(): TextCheck["deadline"] {
        return session.deadline;
      },
      get halted(): boolean {
        return session.halted;
      },
      push: async (chunk) => this.#release(await session.push(chunk)),
      end: async (how) => {
        ending = how;
        const rest = await session.end({ brokeOff: how === "cut" || how === "failed" });
        // A code block that stayed open would excuse the figures of the next text.
        return this.#release(rest + (how === "paused" ? codeClosing(this.#answer + rest) : ""));
      },
    };
  }

  async checkString(text: string, { key, labels }: ValuePlace): Promise<string> {
    const { guard, options } = this.#settings;
    if (options.uncheckedKeys?.includes(key)) return (await guard.check(text, this.#guardOptions())).content;
    this.#addHeading([...labels, key]);
    const check = this.openText();
    return (await check.push(text)) + (await check.end("whole"));
  }

  checkNumber(written: string, { key, labels }: ValuePlace): boolean {
    const { uncheckedKeys, locale = "en" } = this.#settings.options;
    if (uncheckedKeys?.includes(key)) return true;
    if (!Number.isFinite(Number(written))) return false;
    this.#addHeading([...labels, key]);
    // The gate reads numbers in the reader's locale.
    const style = { useGrouping: false, maximumFractionDigits: 20, numberingSystem: "latn" };
    const statement = this.#gate.resolve(Number(written).toLocaleString(locale, style));
    this.#answer += this.#gate.check(statement, { before: this.#answer, kind: "prose" }).text;
    return this.#gate.record.statements.at(-1)?.draft.gaps.length === 0;
  }

  async addResult({ toolName, result, isError }: Extract<Content, { type: "tool-result" }>): Promise<void> {
    if (!isError) await addOwnResult(this.#settings.evidence.session, toolName, undefined, result);
  }

  /** The metadata holds only what a consumer may see, since apps and tracing tools pass it on. */
  async close(): Promise<NonNullable<GenerateResult["providerMetadata"]>> {
    const { evidence, messages, options } = this.#settings;
    const { statements } = this.#gate.record;
    const view = this.#view(0);
    if (statements.length > 0) await options.onReport?.(this.#report(view));
    if (!this.#isJson) {
      const figures = view.figures.map(({ start, end, text, checked, receipt }) => ({
        start,
        end,
        text,
        checked,
        receipt,
      }));
      return { [NAMESPACE]: { figures, gaps: view.gaps.map(({ start, end }) => ({ start, end })) } };
    }
    const all = statements.flatMap(({ figures }) => figures);
    const leftOut = leftOutNote(all, evidence.session.document, messages);
    const figures = view.figures.map(({ text, checked, receipt }) => ({ text, checked, receipt }));
    return { [NAMESPACE]: { figures, leftOut } };
  }

  #guardOptions(): GuardOptions {
    const { evaluators, onFlag, locale } = this.#settings.options;
    // A halt would lose any urgent advice after it.
    return { evaluators, onFlag, locale, onViolation: "redact", signal: this.params.abortSignal };
  }

  /** The verifier reads a statement's subject and period from its heading too. */
  #addHeading(labels: readonly string[]): void {
    const words = labels.join(" ").replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\p{M}\p{N}&'’-]+/gu, " ");
    this.#answer += `${paragraphBreak(this.#answer)}## ${words.trim()}\n\n`;
  }

  #release(text: string): string {
    const from = this.#answer.length;
    this.#answer += text;
    return text && this.#view(from).plainText;
  }

  #view(from: number): ReaderView {
    const { evidence, options } = this.#settings;
    const receipts = { locale: options.locale, words: options.receiptWords };
    const { statements } = this.#gate.record;
    return readerView({ answer: this.#answer, statements, document: evidence.session.document, receipts }, from);
  }

  #report({ plainText, figures, gaps }: ReaderView): GroundingReport {
    const { evidence, modelId, options } = this.#settings;
    const { record } = this.#gate;
    const verification = record.close(this.#answer);
    const document = recordAnswer({
      result: { input: evidence.question, response: { content: this.#answer, model: modelId } },
      evidence: evidence.session.document,
      options: record.options,
      citedText: this.#answer,
      statements: verification.statements,
      gaps: record.statements.flatMap(({ start, draft }) => shifted(draft.gaps, start)),
      grounding: options.grounding,
    });
    return {
      plainContent: plainText,
      figures,
      unchecked: figures.filter(({ checked }) => !checked),
      gaps,
      removed: record.statements.flatMap(({ draft }) => draft.removed ?? []),
      verification,
      document,
      warnings: evidence.session.warnings,
    };
  }
}
