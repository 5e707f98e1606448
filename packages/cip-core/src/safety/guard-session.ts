import { paragraphBreak, type Sentence } from "@cip-feed/text";
import type { DomainConfig } from "../domain/domain-config.js";
import { messagesFor } from "../domain/messages.js";
import { CipError } from "../errors.js";
import { checkKnownOptions, type KnownOptions } from "../known-options.js";
import { throwIfAborted } from "../llm/abort.js";
import type { Evaluator } from "./evaluator.js";
import { Gate } from "./gate/gate.js";
import { Review } from "./gate/review.js";
import { checkSettings } from "./gate/started-evaluator.js";
import { AFTER_HALT } from "./help/after-halt.js";
import { sendsToUrgentHelp } from "./help/urgent-help.js";
import { ListNumbers } from "./list-numbers.js";
import type { GuardrailFlag } from "./response.js";
import type { RuleSet } from "./rules/rule-set.js";
import type { StatementCheck } from "./statement-check.js";
import { StatementReader } from "./statement-reader.js";

/** The settings of one check. */
export interface GuardOptions {
  /** Default `"redact"` for a string and `"halt"` for a stream. There is no model here to retry with. */
  readonly onViolation?: "redact" | "halt";
  readonly evaluators?: readonly Evaluator[];
  /** A check of each statement of this one text, such as that of its figures. */
  readonly statements?: StatementCheck;
  /** Called for each intervention, before the text that it changed is released. */
  readonly onFlag?: (flag: GuardrailFlag) => void;
  /** The reader's language tag, which picks the redaction message and the masks from `messages.locales`. */
  readonly locale?: string;
  readonly signal?: AbortSignal;
}

const GUARD_OPTIONS: KnownOptions<GuardOptions> = {
  onViolation: true,
  evaluators: true,
  statements: true,
  onFlag: true,
  locale: true,
  signal: true,
};

/** The settings that give a guard's fixed texts. */
export type GuardTexts = Pick<DomainConfig, "messages" | "redactionMessage">;

/** The check of one text that arrives in chunks. Await each call before you make the next. */
export interface GuardSession {
  /** Whether a violation ended the text, and what follows it was read for urgent advice. Then cancel the source. */
  readonly halted: boolean;
  /** Set while the text after a violation is read. It resolves when a stalled source is no longer worth waiting for. */
  readonly deadline: Promise<undefined> | undefined;
  readonly flags: readonly GuardrailFlag[];
  /** Takes a chunk, and gives the text that has now passed, if any. */
  push(chunk: string): string | Promise<string>;
  /**
   * Checks what is left. Call it once, also after a halt. A text that `brokeOff`, as at a token limit, loses its
   * unfinished sentence, and the reader is told that it was cut short.
   */
  end(options?: { readonly brokeOff?: boolean }): Promise<string>;
}

export class Session implements GuardSession {
  deadline: Promise<undefined> | undefined;
  readonly #options: GuardOptions;
  readonly #review: Review;
  readonly #gate: Gate;
  readonly #reader: StatementReader;
  #reported = 0;
  #readOn = 0;
  #waits = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(rules: RuleSet, texts: GuardTexts, options: GuardOptions, defaultMode: "redact" | "halt") {
    const { onViolation = defaultMode, evaluators, statements, signal } = options;
    checkKnownOptions(options, GUARD_OPTIONS, "a Guard's check");
    checkSettings(onViolation, evaluators);
    this.#options = options;
    const messages = messagesFor(texts, options.locale);
    const context = { attempt: 1, signal };
    this.#review = new Review({ rules, messages, onViolation, evaluators, statements, context });
    this.#gate = new Gate(this.#review);
    this.#reader = new StatementReader(rules.unfinished, statements && new ListNumbers());
  }

  get halted(): boolean {
    const { halted, afterHalt } = this.#gate;
    // A text with no stops would never give the watch its last sentence.
    return halted && (afterHalt.isOver || !this.#waits || this.#readOn > 2 * AFTER_HALT.characters);
  }

  get flags(): readonly GuardrailFlag[] {
    return this.#review.flags;
  }

  push(chunk: string): string | Promise<string> {
    if (typeof chunk !== "string") throw notText();
    throwIfAborted(this.#options.signal);
    if (this.#gate.halted ? this.halted : this.#gate.closed) return "";
    if (this.#gate.halted) this.#readOn += chunk.length;
    const sentences = this.#reader.push(chunk);
    return sentences.length === 0 ? "" : this.#pass(sentences);
  }

  async end({ brokeOff = false } = {}): Promise<string> {
    this.#stopWaiting();
    throwIfAborted(this.#options.signal);
    const { sentences, unfinished = "" } = this.#reader.end(brokeOff);
    const rest = (await this.#pass(sentences)) + (await this.#gate.finish());
    const { content, halted, afterHalt } = this.#gate;
    const { cutShort, urgentHelp } = this.#review.messages;
    const hasLostAdvice = afterHalt.hasFound || (unfinished !== "" && sendsToUrgentHelp(unfinished));
    const notice = [brokeOff && !halted && cutShort, hasLostAdvice && !content.includes(urgentHelp) && urgentHelp]
      .filter(Boolean)
      .join("\n\n");
    return this.#reporting(rest + (notice && paragraphBreak(content) + notice));
  }

  async #pass(sentences: readonly Sentence[]): Promise<string> {
    const text = await this.#gate.passAll(sentences);
    if (this.#gate.halted && !this.halted) {
      this.deadline ??= new Promise((resolve) => {
        this.#timer = setTimeout(() => resolve(this.#stopWaiting()), AFTER_HALT.milliseconds);
      });
    }
    return this.#reporting(text);
  }

  #stopWaiting(): undefined {
    clearTimeout(this.#timer);
    this.#waits = false;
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
