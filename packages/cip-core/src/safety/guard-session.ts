import { type Sentence, SentenceSplitter } from "@cip-feed/text";
import { CipError } from "../errors.js";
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
  readonly signal?: AbortSignal;
}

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
  #sentences: Sentence[] = [];
  #reported = 0;

  constructor(rules: RuleSet, options: GuardOptions, defaultMode: "redact" | "halt") {
    const { onViolation = defaultMode, evaluators, signal } = options;
    checkSettings(onViolation, evaluators);
    this.#options = options;
    this.#review = new Review({ rules, onViolation, evaluators, context: { attempt: 1, signal } });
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

  #pass(): string | Promise<string> {
    const released = this.#gate.pass(this.#sentences);
    this.#sentences = [];
    return typeof released === "string" ? this.#reporting(released) : released.then((text) => this.#reporting(text));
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
