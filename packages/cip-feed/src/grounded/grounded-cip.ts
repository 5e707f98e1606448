import {
  type CIP,
  Conversation,
  type ConversationOptions,
  type Runner,
  type StepEvent,
  type StreamEvent,
} from "@cip/core";
import type { EvidenceSession } from "@feed/core";
import { GroundedRequest, type ReadData } from "./grounded-request.js";
import type {
  EvidenceSoFar,
  GroundedChunk,
  GroundedEvent,
  GroundedPreparedRun,
  GroundedResult,
  GroundedRunOptions,
  GroundingOptions,
} from "./grounded-result.js";

/** A `CIP` whose model asks for the data that it needs, and whose figures are checked before they are released. */
export class GroundedCIP implements Runner<GroundedResult, GroundedPreparedRun> {
  readonly cip: CIP;
  /** The settings of every request that has no others. */
  readonly defaults: GroundingOptions;
  readonly #readData: ReadData = new WeakMap();

  constructor(cip: CIP, options: GroundingOptions = {}) {
    this.cip = cip;
    this.defaults = options;
  }

  /** The data keys that never reach a provider, a store or a document. */
  get privateFields(): readonly string[] {
    return this.cip.privateFields;
  }

  /** Applies the domains' personal-data masks to a cell. */
  get maskPersonalData(): CIP["maskPersonalData"] {
    return this.cip.maskPersonalData;
  }

  /** Answers a question. The model is asked to mend a statement that fails; what still fails leaves a mark. */
  async run(input: string, options: GroundedRunOptions = {}): Promise<GroundedResult> {
    const request = this.#request(options);
    return request.complete(await this.cip.run(input, request.runOptions));
  }

  /** The same, with each statement released as soon as it has passed. `steps: true` adds an event for each tool call. */
  stream(input: string, options: GroundedRunOptions & { steps: true }): AsyncGenerator<GroundedEvent | StepEvent>;
  stream(input: string, options?: GroundedRunOptions): AsyncGenerator<GroundedEvent>;
  async *stream(input: string, options: GroundedRunOptions = {}): AsyncGenerator<GroundedEvent | StepEvent> {
    const request = this.#request(options);
    const events: AsyncIterable<StreamEvent | StepEvent> = this.cip.stream(input, request.runOptions);
    for await (const event of events) {
      if (event.type === "step") yield event;
      else if (event.type === "chunk") yield await request.chunk(event.text);
      else yield { type: event.type, result: await request.complete(event.result) };
    }
  }

  /** Builds the first evidence and the prompt, and stops before the model. */
  async prepare(input: string, options: GroundedRunOptions = {}): Promise<GroundedPreparedRun> {
    const request = this.#request(options);
    return request.completePrepared(await this.cip.prepare(input, request.runOptions));
  }

  /** Opens the evidence of a prepared request again, in any process, to answer the tool calls of your own model. */
  reopen(soFar: EvidenceSoFar, options: GroundedRunOptions = {}): Promise<EvidenceSession> {
    return this.#request(options).open(soFar);
  }

  /** Starts or resumes a conversation, which keeps its data and its evidence from turn to turn. */
  conversation(options: ConversationOptions = {}): Conversation<GroundedResult, GroundedRunOptions, GroundedChunk> {
    return new Conversation<GroundedResult, GroundedRunOptions, GroundedChunk>(this, {
      maskText: this.maskPersonalData,
      ...options,
      privateFields: [...this.privateFields, ...(options.privateFields ?? [])],
    });
  }

  #request(options: GroundedRunOptions): GroundedRequest {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return new GroundedRequest(this.cip, this.#readData, {
      ...this.defaults,
      ...Object.fromEntries(given),
      dataToken: options.dataToken,
    });
  }
}
