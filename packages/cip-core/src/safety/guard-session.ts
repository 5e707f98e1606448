import { type Sentence, SentenceSplitter } from "@cip-feed/text";
import type { DomainConfig } from "../domain/domain-config.js";
import { messagesFor } from "../domain/messages.js";
import { CipError } from "../errors.js";
import { checkKnownOptions, type KnownOptions } from "../known-options.js";
import { throwIfAborted } from "../llm/abort.js";
import type { GuardrailFlag } from "../run/runner.js";
import type { Evaluator } from "./evaluator.js";
import { Gate } from "./gate/gate.js";
import { Review } from "./gate/review.js";
import { checkSettings } from "./gate/started-evaluator.js";
import type { RuleSet } from "./rules/rule-set.js";

/** The settings of one check. */
export interface GuardOptions {
  /** Default `"redact"` for a string and `"halt"` for a stream. There is no model here to retry with. */
  readonly onViolation?: "redact" | "halt";
  readonly evaluators?: readonly Evaluator[];
  /** Called for each intervention, before the text that it changed is released. */
  readonly onFlag?: (flag: GuardrailFlag) => void;
  /** The reader's language tag, which picks the redaction message and the masks from `messages.locales`. */
  readonly locale?: string;
  readonly signal?: AbortSignal;
}

const GUARD_OPTIONS: KnownOptions<GuardOptions> = {
  onViolation: true,
  evaluators: true,
  onFlag: true,
  locale: true,
  signal: true,
};

/** The settings that give a guard's fixed texts. */
export type GuardTexts = Pick<DomainConfig, "messages" | "redactionMessage">;

/** The check of one text that arrives in chunks. Await each call before you make the next. */
export interface GuardSession {
  /** Whether a violation ended the text. Later chunks are ignored, so cancel their source. */
  readonly halted: boolean;
  readonly flags: readonly GuardrailFlag[];
  /** Takes a chunk, and gives the text that has now passed, if any. */
  push(chunk: string): string | Promise<string>;
  /** Checks what is left. Call it once, also after a halt, but not if the source failed. */
  end(): Promise<string>;
}

export class Session implements GuardSession {
  readonly #options: GuardOptions;
  readonly #review: Review;
  readonly #gate: Gate;
  readonly #splitter: SentenceSplitter;
  readonly #sentences: Sentence[] = [];
  #reported = 0;

  constructor(rules: RuleSet, texts: GuardTexts, options: GuardOptions, defaultMode: "redact" | "halt") {
    const { onViolation = defaultMode, evaluators, signal } = options;
    checkKnownOptions(options, GUARD_OPTIONS, "a Guard's check");
    checkSettings(onViolation, evaluators);
    this.#options = options;
    const messages = messagesFor(texts, options.locale);
    this.#review = new Review({ rules, messages, onViolation, evaluators, context: { attempt: 1, signal } });
    this.#gate = new Gate(this.#review);
    this.#splitter = new SentenceSplitter(rules.unfinished);
  }

  get halted(): boolean {
    return this.#gate.halted;
  }

  get flags(): readonly GuardrailFlag[] {
    return this.#review.flags;
  }

  push(chunk: string): string | Promise<string> {
    if (typeof chunk !== "string") throw notText();
    throwIfAborted(this.#options.signal);
    if (this.#gate.closed) return "";
    this.#splitter.push(chunk, this.#sentences);
    return this.#sentences.length === 0 ? "" : this.#pass();
  }

  async end(): Promise<string> {
    throwIfAborted(this.#options.signal);
    if (!this.#gate.closed) this.#splitter.end(this.#sentences);
    const rest = await this.#pass();
    return this.#review.evaluators.length === 0 ? rest : this.#reporting(rest + (await this.#gate.finish()));
  }

  async #pass(): Promise<string> {
    return this.#reporting(await this.#gate.passAll(this.#sentences.splice(0)));
  }

  #reporting(text: string): string {
    const { flags } = this.#review;
    for (; this.#reported < flags.length; this.#reported++)
      this.#options.onFlag?.(flags[this.#reported] as GuardrailFlag);
    return text;
  }
}

function notText(): CipError {
  return new CipError("invalid_argument", "Only strings can be checked. Pipe bytes through a TextDecoderStream first.");
}
