import { paragraphBreak } from "@cip-feed/text";
import type { CipError, CipWarning } from "../errors.js";
import type { ProviderFinish, ProviderWarning } from "../llm/provider.js";
import { raisedTriggers } from "../safety/escalation-triggers.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import type { Attempt } from "./attempt.js";
import { contextExports } from "./context-exports.js";
import { disclaimerFooter, missingDisclaimers, sourceFooter } from "./footers.js";
import type { Job, Task } from "./job.js";
import type { CipResponse, GuardrailFlag } from "./runner.js";

const DEFAULT_REFUSAL = "I can't help with that request.";
const FOOTER_RULE = "---\n";
const ENDING_WARNINGS: Readonly<Record<string, CipWarning>> = {
  length: { code: "reply_truncated", message: "The reply ran into the token limit. Raise the policy's maxTokens." },
  refusal: { code: "reply_refused", message: "The model declined to answer." },
  empty: { code: "reply_empty", message: "The model's reply was empty." },
};

/** An answer as it grows, and the record of how it came about. Each `add` returns the text to release. */
export class Draft {
  content: string;
  readonly #job: Job<unknown>;
  readonly #trace: RequestTrace;
  readonly #attempts: Attempt[] = [];
  readonly #added: string[] = [];
  readonly #endingFlags: GuardrailFlag[] = [];
  #reply = "";
  #isBlank = true;
  #failure: CipError | undefined;
  #closed = false;

  constructor(job: Job<unknown>, trace: RequestTrace) {
    this.#job = job;
    this.#trace = trace;
    this.content = job.escalation?.reply ?? "";
    this.#added.push(this.content);
  }

  begin(attempt: Attempt): Attempt {
    this.#attempts.push(attempt);
    return attempt;
  }

  addReply(text: string): string {
    const released = this.#reply === "" ? paragraphBreak(this.content) + text : text;
    this.#reply += text;
    this.#isBlank &&= text.trim() === "";
    this.content += released;
    return released;
  }

  fail(error: CipError): void {
    this.#failure = error;
  }

  /** The refusal message where nothing else stands, then the footers. */
  addEnding(task: Task): string {
    const { config, scaffold, disclaimers } = task;
    const { call, review } = this.#attempts.at(-1) as Attempt;
    if (this.#isBlank && this.#failure) return "";
    const refused = this.#isBlank && (call.finish?.finishReason === "refusal" || review.flags.length > 0);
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
      this.#addParagraph(refused ? (config.messages?.refusal ?? DEFAULT_REFUSAL) : "") +
      this.#addParagraph(disclaimerFooter(missing, config), FOOTER_RULE) +
      this.#addParagraph(source.text, missing.length > 0 ? "" : FOOTER_RULE)
    );
  }

  complete(): { response: CipResponse; warnings: CipWarning[] } {
    this.close();
    const { task } = this.#job;
    const last = this.#attempts.at(-1);
    const finishes = this.#attempts.flatMap(({ call }) => call.finish ?? []);
    const added = new Set([...this.#added, ...(last?.review.added ?? [])]);
    const response: CipResponse = {
      content: this.content,
      addedTexts: [...added].filter((text) => text !== "" && this.content.includes(text)),
      guardrailFlags: this.#flags(),
      contextExports: task ? contextExports(task, this.#reply, last?.review.added) : {},
      usage: {
        inputTokens: finishes.reduce((sum, { usage }) => sum + usage.inputTokens, 0),
        outputTokens: finishes.reduce((sum, { usage }) => sum + usage.outputTokens, 0),
      },
      model: finishes.at(-1)?.model,
      finishReason: this.#finishReason(last),
    };
    return { response, warnings: this.#warnings(finishes, last) };
  }

  /** Cancels a call that is still open and reports the interventions, also for an answer that was never completed. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    for (const { call } of this.#attempts) call.close();
    this.#trace.interventions(this.#flags());
  }

  #addParagraph(text: string, rule = ""): string {
    if (text === "") return "";
    const released = paragraphBreak(this.content) + rule + text;
    this.#added.push(text);
    this.content += released;
    return released;
  }

  #flags(): GuardrailFlag[] {
    const escalated = this.#job.escalation?.names ?? [];
    const retried = this.#attempts.slice(0, -1).flatMap(({ review }) => review.violations);
    return [
      ...escalated.map((rule): GuardrailFlag => ({ kind: "escalation", rule, action: "escalated" })),
      ...retried.map(({ flag }): GuardrailFlag => ({ ...flag, action: "retried" })),
      ...(this.#attempts.at(-1)?.review.flags ?? []),
      ...this.#endingFlags,
    ];
  }

  #finishReason(last: Attempt | undefined): CipResponse["finishReason"] {
    if (!last) return "escalated";
    if (this.#failure) return "error";
    return last.gate.halted ? "halted" : (last.call.finish?.finishReason ?? "stop");
  }

  #warnings(finishes: readonly ProviderFinish[], last: Attempt | undefined): CipWarning[] {
    const given = finishes.flatMap(({ warnings }) => warnings).filter((warning) => this.#concernsCaller(warning));
    const reason = this.#finishReason(last);
    const isEmpty = reason === "stop" && last?.review.flags.length === 0 && this.#isBlank;
    const all = [...given, ENDING_WARNINGS[isEmpty ? "empty" : reason], this.#failure];
    const byMessage = new Map(all.flatMap((each) => (each ? [[each.message, each.code] as const] : [])));
    return [...byMessage].map(([message, code]) => ({ code, message }));
  }

  /** That a model rejects one of our defaults is nothing that the caller asked for. */
  #concernsCaller({ setting }: ProviderWarning): boolean {
    if (setting === undefined) return true;
    return (setting === "temperature" || setting === "maxTokens") && this.#job.task?.policy?.[setting] !== undefined;
  }
}
