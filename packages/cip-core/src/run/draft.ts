import { paragraphBreak } from "@cip-feed/text";
import { translated } from "../domain/messages.js";
import type { Escalation } from "../domain/safety-rules.js";
import type { CipError, CipWarning } from "../errors.js";
import type { ProviderWarning } from "../llm/provider.js";
import { raisedTriggers } from "../safety/escalation-triggers.js";
import type { Gate } from "../safety/gate/gate.js";
import type { Review } from "../safety/gate/review.js";
import type { CipResponse, GuardrailFlag } from "../safety/response.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import { contextExports } from "./context-exports.js";
import { disclaimerFooter, missingDisclaimers, sourceFooter } from "./footers.js";
import type { Job, Task } from "./job.js";
import type { ModelCall } from "./model-call.js";

const FOOTER_RULE = "---\n";
const ENDING_WARNINGS: Readonly<Record<string, CipWarning>> = {
  length: { code: "reply_truncated", message: "The reply ran into the token limit. Raise the policy's maxTokens." },
  refusal: { code: "reply_refused", message: "The model declined to answer." },
  empty: { code: "reply_empty", message: "The model's reply was empty." },
  toolLimit: { code: "tool_limit", message: "The model called tools when it could not, and those calls were not run." },
};

/** What is recorded of an attempt. */
interface AttemptRecord {
  readonly review: Review;
  readonly gate: Gate;
  readonly call: ModelCall | undefined;
  readonly hasLostUrgentAdvice: boolean;
}

/** An answer as it grows, and the record of how it came about. Each `add` returns the text to release. */
export class Draft {
  content = "";
  readonly calls: ModelCall[] = [];
  readonly warnings: CipWarning[] = [];
  /** Whether the model raised an escalation that takes the place of its answer. */
  isEscalated = false;
  /** Whether no word of the model's has been released. */
  isBlank = true;
  readonly #job: Job<unknown>;
  readonly #trace: RequestTrace;
  readonly #attempts: AttemptRecord[] = [];
  readonly #added: string[] = [];
  readonly #endingFlags: GuardrailFlag[] = [];
  readonly #escalations: string[];
  /** The replies of escalations that are still to be released. */
  #due: string[];
  #task: Task | undefined;
  #opening: string | undefined;
  #reply = "";
  #failure: CipError | undefined;
  #closed = false;

  constructor(job: Job<unknown>, trace: RequestTrace) {
    this.#job = job;
    this.#trace = trace;
    this.#escalations = [...(job.escalation?.names ?? [])];
    this.#due = job.escalation ? [job.escalation.reply] : [];
  }

  get hasEscalation(): boolean {
    return this.#escalations.length > 0;
  }

  /** What stands, or will stand, before the model's text. */
  get opening(): string {
    const text = [this.content, ...this.#due].filter(Boolean).join("\n\n");
    return this.#opening ?? text + paragraphBreak(text);
  }

  begin<Attempt extends AttemptRecord>(task: Task, attempt: Attempt): Attempt {
    this.#task = task;
    this.#attempts.push(attempt);
    return attempt;
  }

  /** Notes escalations that the model raised. */
  raise(escalations: readonly Escalation[]): void {
    for (const { name, reply, mode } of escalations) {
      const text = translated(reply, (this.#task as Task).texts);
      if (!this.#escalations.includes(name)) this.#escalations.push(name);
      if (!this.content.includes(text) && !this.#due.includes(text)) this.#due.push(text);
      this.isEscalated ||= mode !== "prepend";
    }
  }

  addEscalations(): string {
    const replies = this.#due;
    this.#due = [];
    return replies.map((reply) => this.#addParagraph(reply)).join("");
  }

  addReply(text: string): string {
    if (text === "") return "";
    const before = this.#opening === undefined ? this.addEscalations() + this.#openReply() : "";
    this.#reply += text;
    this.isBlank &&= text.trim() === "";
    this.content += text;
    return before + text;
  }

  fail(error: CipError): void {
    this.#failure = error;
  }

  /** Escalations that were raised late, a word on an answer that is not whole, then the footers. */
  addEnding(): string {
    const escalations = this.addEscalations();
    if (!this.#task || (this.isBlank && (this.#failure || this.isEscalated))) return escalations;
    const { urgentHelp } = this.#task.texts;
    const needsAdvice = this.#attempts.at(-1)?.hasLostUrgentAdvice && !this.content.includes(urgentHelp);
    const notices = [...this.#notices(this.#task), needsAdvice ? urgentHelp : ""];
    return escalations + notices.map((notice) => this.#addParagraph(notice)).join("") + this.#addFooters(this.#task);
  }

  complete(): { response: CipResponse; warnings: CipWarning[] } {
    this.close();
    const last = this.#attempts.at(-1);
    const finishes = this.calls.flatMap(({ finish }) => finish ?? []);
    const added = new Set([...this.#added, ...(last?.review.added ?? [])]);
    const response: CipResponse = {
      content: this.content,
      addedTexts: [...added].filter((text) => text !== "" && this.content.includes(text)),
      guardrailFlags: this.#flags(),
      contextExports: this.#task ? contextExports(this.#task, this.#reply, last?.review.added) : {},
      usage: {
        inputTokens: finishes.reduce((sum, { usage }) => sum + usage.inputTokens, 0),
        outputTokens: finishes.reduce((sum, { usage }) => sum + usage.outputTokens, 0),
      },
      model: finishes.at(-1)?.model,
      finishReason: this.#finishReason(),
    };
    const given = finishes.flatMap(({ warnings }) => warnings).filter((warning) => this.#concernsCaller(warning));
    const all = [...given, ...this.warnings, this.#endingWarning(), this.#failure];
    const byMessage = new Map(all.flatMap((each) => (each ? [[each.message, each.code] as const] : [])));
    return { response, warnings: [...byMessage].map(([message, code]) => ({ code, message })) };
  }

  /** Cancels a call that is still open and reports the interventions, also for an answer that was never completed. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    for (const call of this.calls) call.close();
    this.#trace.interventions(this.#flags());
  }

  #openReply(): string {
    const gap = paragraphBreak(this.content);
    this.content += gap;
    this.#opening = this.content;
    return gap;
  }

  #notices({ texts, grounder }: Task): string[] {
    const { call, review } = this.#attempts.at(-1) as AttemptRecord;
    const reason = this.#finishReason();
    if (reason === "escalated") return [];
    if (reason === "refusal") return this.isBlank ? [texts.refusal] : [texts.cutShort, texts.refusal];
    if (reason === "length" || reason === "error" || (call?.toolCalls.length && !this.isBlank)) return [texts.cutShort];
    const wasPrevented = review.flags.length > 0 || call?.toolCalls.length || grounder;
    return this.isBlank && wasPrevented && !this.hasEscalation ? [texts.refusal] : [];
  }

  #addFooters(task: Task): string {
    const { texts, scaffold, disclaimers } = task;
    const missing = missingDisclaimers(disclaimers, this.#reply);
    const source = sourceFooter(task);
    this.#added.push(
      ...[...disclaimers, ...scaffold.guardrails.disclaimers].filter((disclaimer) => !missing.includes(disclaimer)),
    );
    for (const rule of raisedTriggers(scaffold.guardrails.escalationTriggers, [this.#job.input, this.#reply])) {
      this.#endingFlags.push({ kind: "escalation_trigger", rule, action: "flagged" });
    }
    if (missing.length > 0) this.#endingFlags.push({ kind: "disclaimer", rule: scaffold.id, action: "appended" });
    this.#endingFlags.push(...source.flags);
    return (
      this.#addParagraph(disclaimerFooter(missing, texts), FOOTER_RULE) +
      this.#addParagraph(source.text, missing.length > 0 ? "" : FOOTER_RULE)
    );
  }

  #addParagraph(text: string, rule = ""): string {
    if (text === "") return "";
    const released = paragraphBreak(this.content) + rule + text;
    this.#added.push(text);
    this.content += released;
    return released;
  }

  #flags(): GuardrailFlag[] {
    const retried = this.#attempts.slice(0, -1).flatMap(({ review }) => review.violations);
    return [
      ...this.#escalations.map((rule): GuardrailFlag => ({ kind: "escalation", rule, action: "escalated" })),
      ...retried.map(({ flag }): GuardrailFlag => ({ ...flag, action: "retried" })),
      ...(this.#attempts.at(-1)?.review.flags ?? []),
      ...this.#endingFlags,
    ];
  }

  #finishReason(): CipResponse["finishReason"] {
    const last = this.#attempts.at(-1);
    if (this.#failure) return "error";
    if (!last || this.isEscalated) return "escalated";
    return last.gate.halted ? "halted" : (last.call?.finish?.finishReason ?? "stop");
  }

  #endingWarning(): CipWarning | undefined {
    const reason = this.#finishReason();
    const last = this.#attempts.at(-1);
    if (reason !== "stop") return ENDING_WARNINGS[reason];
    if (last?.call?.toolCalls.length) return ENDING_WARNINGS.toolLimit;
    return this.isBlank && last?.review.flags.length === 0 ? ENDING_WARNINGS.empty : undefined;
  }

  /** That a model rejects one of our defaults is nothing that the caller asked for. */
  #concernsCaller({ setting }: ProviderWarning): boolean {
    if (setting === undefined) return true;
    return (setting === "temperature" || setting === "maxTokens") && this.#task?.policy?.[setting] !== undefined;
  }
}
