import type { ChatMessage } from "../llm/provider.js";
import type { OnViolation } from "../safety/evaluator.js";
import { Gate } from "../safety/gate/gate.js";
import { Review } from "../safety/gate/review.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import type { Connection, Job, Task } from "./job.js";
import { ModelCall } from "./model-call.js";

const DEFAULT_MAX_TOKENS = 2048;
const DEFAULT_TEMPERATURE = 0.3;

/** All that the attempts of one request share. */
export interface AttemptSettings {
  readonly job: Job<unknown>;
  readonly task: Task;
  readonly connection: Connection;
  readonly trace: RequestTrace;
  readonly streamed: boolean;
  readonly onViolation: OnViolation;
}

/** One reply of the model on its way through the checks. */
export class Attempt {
  readonly call: ModelCall;
  readonly review: Review;
  readonly gate: Gate;
  readonly #settings: AttemptSettings;

  /** `correction` is the earlier reply and what was wrong with it. */
  constructor(settings: AttemptSettings, correction: readonly ChatMessage[] = []) {
    const { job, task, connection, trace, streamed, onViolation } = settings;
    const { input, evaluators, signal } = job;
    const { rules, scaffold, config, data, disclaimers, policy } = task;
    const attempt = correction.length === 0 ? 1 : 2;
    const context = { input, scaffold, config, data, attempt, signal };
    const request = {
      system: task.system,
      messages: [...task.messages, ...correction],
      maxTokens: policy?.maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: policy?.temperature ?? DEFAULT_TEMPERATURE,
      signal,
    };
    this.#settings = settings;
    this.review = new Review({ rules, onViolation, evaluators, context, disclaimers });
    this.gate = new Gate(this.review);
    this.call = new ModelCall(request, { connection, trace, streamed, attempt, unfinished: rules.unfinished });
  }

  /** Reads the whole reply and releases nothing. Returns the second attempt, if a violation calls for one. */
  async holdForRetry(): Promise<Attempt | undefined> {
    let reply = "";
    while (!this.gate.closed) {
      const sentences = await this.call.read();
      for (const { gap, marker, text } of sentences) reply += gap + marker + text;
      await this.gate.pass(sentences);
    }
    this.call.close();
    const { violations } = this.review;
    if (!violations.some(({ mode }) => mode === "retry")) return undefined;
    const complaints = [...new Set(violations.map(({ complaint }) => `- ${complaint}`))].join("\n");
    const request = "Write the whole answer again without these faults. Do not mention this correction.";
    return new Attempt(this.#settings, [
      { role: "assistant", content: reply },
      {
        role: "user",
        content: `That answer was not shown to the reader, because it failed a check:\n${complaints}\n\n${request}`,
      },
    ]);
  }
}
