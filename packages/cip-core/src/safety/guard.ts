import { checkConfig } from "../domain/check-config.js";
import type { SafetyRules } from "../domain/safety-rules.js";
import { unlessAborted } from "../llm/abort.js";
import { ChunkReader } from "./chunk-reader.js";
import { type GuardOptions, type GuardSession, type GuardTexts, Session } from "./guard-session.js";
import { MarkupFilter } from "./markup/markup-filter.js";
import type { GuardrailFlag } from "./response.js";
import { type EscalationMatch, EscalationSet } from "./rules/escalation-set.js";
import { RuleSet } from "./rules/rule-set.js";

/** A text after its checks. */
export interface GuardResult {
  readonly content: string;
  readonly guardrailFlags: readonly GuardrailFlag[];
  readonly halted: boolean;
}

/** A domain's checks on their own, for a model call that you already have. One guard serves any number of requests. */
export class Guard {
  readonly #rules: RuleSet;
  readonly #texts: GuardTexts;
  readonly #escalations: EscalationSet;

  /** Compiles the rules. One that cannot work is an `invalid_config` error that names it. */
  constructor(rules: SafetyRules & GuardTexts) {
    // A misspelt key would switch a rule off unnoticed. A whole domain config is welcome too.
    checkConfig({ name: "", systemPrompt: "", ...rules });
    this.#rules = new RuleSet(rules);
    this.#texts = rules;
    this.#escalations = new EscalationSet(rules.escalations);
  }

  /** The fixed reply that a person's message or data calls for, if any. Ask before you call the model. */
  escalation(message: string, data?: unknown): EscalationMatch | undefined {
    return this.#escalations.match(message, data);
  }

  /** Checks a whole text. */
  async check(text: string, options: GuardOptions = {}): Promise<GuardResult> {
    const session = new Session(this.#rules, this.#texts, options, "redact");
    const isPlain =
      typeof text === "string" && !options.evaluators?.length && !options.statements && !options.signal?.aborted;
    if (isPlain && this.#rules.clears(text) && MarkupFilter.clears(text))
      return { content: text, guardrailFlags: [], halted: false };
    const content = (await session.push(text)) + (await session.end());
    return { content, guardrailFlags: session.flags, halted: session.halted };
  }

  /** Checks text as it arrives. A halt, an abort or leaving the loop cancels the source. */
  async *stream(source: AsyncIterable<string>, options: GuardOptions = {}): AsyncGenerator<string, void> {
    const session = this.open(options);
    const reader = new ChunkReader(source, session);
    try {
      while (!reader.done) {
        const text = await unlessAborted(reader.read(), options.signal);
        if (text !== "") yield text;
      }
    } finally {
      reader.cancel();
    }
  }

  /** The same as a web stream, for `pipeThrough`. */
  transform(options: GuardOptions = {}): TransformStream<string, string> {
    const session = this.open(options);
    const send = (controller: TransformStreamDefaultController<string>, text: string): void => {
      if (text !== "") controller.enqueue(text);
    };
    let ending: Promise<void> | undefined;
    const end = (controller: TransformStreamDefaultController<string>): Promise<void> => {
      ending ??= session.end().then((text) => {
        send(controller, text);
        controller.terminate();
      });
      return ending;
    };
    return new TransformStream({
      transform: async (chunk, controller) => {
        send(controller, await session.push(chunk));
        if (session.halted) await end(controller);
        else session.deadline?.then(() => end(controller)).catch((error) => controller.error(error));
      },
      flush: end,
    });
  }

  /** Starts the check of one text that you feed yourself, as from callbacks or a stream of mixed events. */
  open(options: GuardOptions = {}): GuardSession {
    return new Session(this.#rules, this.#texts, options, "halt");
  }
}
