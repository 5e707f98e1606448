import { type CIP, Conversation, type ConversationOptions, type Runner, type StreamEvent } from "@cip/core";
import { DataEvidenceCache } from "./data-evidence.js";
import { GroundedRequest } from "./grounded-request.js";
import type { GroundedPreparedRun, GroundedResult, GroundedRunOptions, GroundingOptions } from "./grounded-result.js";

/** A `CIP` whose model reads numbered evidence, and whose figures are checked against it before they are released. */
export class GroundedCIP implements Runner<GroundedResult, GroundedPreparedRun> {
  readonly cip: CIP;
  readonly #defaults: GroundingOptions;
  readonly #cache = new DataEvidenceCache();

  constructor(cip: CIP, options: GroundingOptions = {}) {
    this.cip = cip;
    this.#defaults = options;
  }

  /** The data keys that never reach a provider, a store or a document. */
  get privateFields(): readonly string[] {
    return this.cip.privateFields;
  }

  /** Answers a question. If a statement fails, the model is asked once more; what still fails is removed. */
  async run(input: string, options: GroundedRunOptions = {}): Promise<GroundedResult> {
    const request = this.#request(options);
    return request.complete(await this.cip.run(input, request.runOptions("retry")));
  }

  /** Releases the answer a block at a time, without the statements that fail. */
  async *stream(input: string, options: GroundedRunOptions = {}): AsyncGenerator<StreamEvent<GroundedResult>> {
    const request = this.#request(options);
    for await (const event of this.cip.stream(input, request.runOptions("redact"))) {
      yield event.type === "chunk" ? event : { type: event.type, result: request.complete(event.result) };
    }
  }

  /** Builds the evidence and the prompt, and stops before the model. */
  async prepare(input: string, options: GroundedRunOptions = {}): Promise<GroundedPreparedRun> {
    const request = this.#request(options);
    return request.completePrepared(await this.cip.prepare(input, request.runOptions("redact")));
  }

  /** Starts or resumes a conversation, which keeps its data and its evidence ids from turn to turn. */
  conversation(options: ConversationOptions = {}): Conversation<GroundedResult, GroundedRunOptions> {
    return new Conversation(this, {
      ...options,
      privateFields: [...this.privateFields, ...(options.privateFields ?? [])],
    });
  }

  #request(options: GroundedRunOptions): GroundedRequest {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return new GroundedRequest(this.cip, this.#cache, { ...this.#defaults, ...Object.fromEntries(given) });
  }
}
