import { CipError } from "../errors.js";
import { checkKnownOptions, type KnownOptions } from "../known-options.js";
import { pause, throwIfAborted } from "../llm/abort.js";
import type { ChatMessage } from "../llm/provider.js";
import { wholeNumber } from "../llm/whole-number.js";
import type { CipResult, RunOptions, StepEvent, StreamEvent } from "../run/runner.js";
import type { CellMask } from "../safety/data-mask.js";
import { MemoryStore } from "./memory-store.js";
import { type ConversationState, decodeState, EMPTY_STATE, encodeState } from "./state.js";
import type { ConversationStore } from "./store.js";
import { lastTurns, type Retention, stateAfter, type Turn, turnOptions } from "./turn.js";
import { type Place, TurnQueue } from "./turn-queue.js";

/** How a conversation is kept. */
export interface ConversationOptions {
  /** How many pairs of question and answer are remembered. Default 20; 0 keeps none. */
  readonly maxHistoryTurns?: number;
  /** Its name in the store. Default: a random UUID. */
  readonly id?: string;
  /** Default: memory of its own, which goes when the conversation object does. */
  readonly store?: ConversationStore;
  /** Data keys that are never stored, beside those that each result names. */
  readonly privateFields?: readonly string[];
  /** Masks personal data in each cell before it is stored. `cip.conversation()` sets it to `cip.maskPersonalData`. */
  readonly maskText?: CellMask;
}

const OPTIONS: KnownOptions<ConversationOptions> = {
  maxHistoryTurns: true,
  id: true,
  store: true,
  maskText: true,
  privateFields: true,
};

type TextChunk = Extract<StreamEvent, { readonly type: "chunk" }>;
type LastEvent<Result> = { readonly type: "final" | "halted"; readonly result: Result };

/** The part of a `Runner` that a conversation calls. */
interface TurnRunner<Result extends CipResult, Options extends RunOptions, Chunk extends TextChunk> {
  run(input: string, options?: Options): Promise<Result>;
  stream(input: string, options?: Options): AsyncIterable<Chunk | LastEvent<Result> | StepEvent>;
}

/** Each lost commit is another turn's win, so this many simultaneous turns are sure to land. */
const MAX_ATTEMPTS = 32;
const MAX_BACKOFF_MS = 200;

/** Turns that share their history, data and exports, on any `Runner`. A turn counts once it is committed. */
export class Conversation<
  Result extends CipResult = CipResult,
  Options extends RunOptions = RunOptions,
  Chunk extends TextChunk = TextChunk,
> {
  /** Its name in the store. */
  readonly id: string;
  readonly #runner: TurnRunner<Result, Options, Chunk>;
  readonly #store: ConversationStore;
  readonly #retention: Retention;
  readonly #queue = new TurnQueue();
  /** The state that this object last read or wrote, with the text that the store has for it. */
  #seen: { readonly state: ConversationState; readonly text?: string } = { state: EMPTY_STATE };
  #pendingResets = 0;

  constructor(runner: TurnRunner<Result, Options, Chunk>, options: ConversationOptions = {}) {
    checkKnownOptions(options, OPTIONS, "a conversation");
    const { id = crypto.randomUUID(), maxHistoryTurns: turns = 20, privateFields = [], maskText } = options;
    // Callers whose id is missing would all land in one conversation.
    if (typeof id !== "string" || id === "") throw new CipError("invalid_option", "id must be a non-empty string.");
    this.id = id;
    this.#runner = runner;
    this.#store = options.store ?? new MemoryStore({ maxConversations: 1, maxBytes: 2 ** 30 });
    const maxHistoryTurns = turns === Infinity ? turns : wholeNumber("maxHistoryTurns", turns, 0);
    this.#retention = { maxHistoryTurns, privateFields, maskText };
  }

  /** The remembered messages, oldest first, as this object last read or wrote them. */
  get history(): readonly ChatMessage[] {
    if (this.#pendingResets > 0) return [];
    return lastTurns(this.#seen.state.history, this.#retention.maxHistoryTurns).map((message) => ({ ...message }));
  }

  /** Turns since the start or the last reset, those trimmed from the history included. */
  get turnCount(): number {
    return this.#pendingResets > 0 ? 0 : this.#seen.state.turnCount;
  }

  /** Takes a turn. If another replica commits first, the turn runs again on top of that one. */
  async say(input: string, options = {} as Options): Promise<Result> {
    return this.#queue.run(this.id, () => this.#takeTurn(input, options), options.signal);
  }

  /** Streams a turn, which starts at the first read. The last event comes only once the turn is committed. */
  stream(
    input: string,
    options: Options & { readonly steps: true },
  ): AsyncIterable<Chunk | LastEvent<Result> | StepEvent>;
  stream(input: string, options?: Options): AsyncIterable<Chunk | LastEvent<Result>>;
  async *stream(input: string, options = {} as Options): AsyncIterable<Chunk | LastEvent<Result> | StepEvent> {
    const place = await this.#queue.enter(this.id, options.signal);
    let last: LastEvent<Result> | undefined;
    try {
      for (let attempt = 1; !last; attempt++) {
        last = yield* this.#streamTurn(await this.#begin(input, options), place);
        if (!last) await backOff(attempt, options.signal);
      }
    } finally {
      place.leave();
    }
    yield last;
  }

  /**
   * Changes the `runnerState` between two turns, as for a tool that a client's own model calls. `work` gets the options
   * of a turn, and runs again if another replica commits first. The history and the data stay as they are.
   */
  async amend<Outcome extends Pick<CipResult, "runnerState">>(
    work: (options: Options) => Promise<Outcome>,
    options = {} as Options,
  ): Promise<Outcome> {
    const attempts = async (): Promise<Outcome> => {
      for (let attempt = 1; ; attempt++) {
        const turn = await this.#begin("", options);
        const outcome = await work(turn.options);
        throwIfAborted(options.signal);
        if (await this.#commit({ ...turn.state, runnerState: outcome.runnerState }, turn.revision)) return outcome;
        await backOff(attempt, options.signal);
      }
    };
    return this.#queue.run(this.id, attempts, options.signal);
  }

  /** Reads `history` and `turnCount` from the store, for a conversation that was resumed by its id. */
  async refresh({ signal }: { readonly signal?: AbortSignal } = {}): Promise<void> {
    await this.#queue.run(this.id, () => this.#load(signal), signal);
  }

  /** Forgets the history, data and exports, after the turns that were already asked for. */
  async reset({ signal }: { readonly signal?: AbortSignal } = {}): Promise<void> {
    this.#pendingResets++;
    try {
      await this.#queue.run(this.id, () => this.#commitEmptyState(signal), signal);
    } finally {
      this.#pendingResets--;
    }
  }

  async #takeTurn(input: string, options: Options): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const turn = await this.#begin(input, options);
      const result = await this.#runner.run(input, turn.options);
      if (await this.#conclude(turn, result)) return result;
      await backOff(attempt, options.signal);
    }
  }

  /** Returns the last event, or nothing if the commit was lost while the turn could still run again unseen. */
  async *#streamTurn(
    turn: Turn<Options>,
    place: Place,
  ): AsyncGenerator<Chunk | StepEvent, LastEvent<Result> | undefined> {
    let streamed = false;
    for await (const event of this.#runner.stream(turn.input, turn.options)) {
      if (event.type === "final" || event.type === "halted") {
        if (await this.#conclude(turn, event.result)) return event;
        if (streamed) throw conflict();
        return undefined;
      }
      streamed ||= event.type === "chunk";
      place.setIdle(true);
      yield event as Chunk | StepEvent;
      place.setIdle(false);
    }
    throwIfAborted(turn.options.signal);
    throw new CipError("incomplete_turn", "The runner's stream ended without a result.");
  }

  async #begin(input: string, options: Options): Promise<Turn<Options>> {
    const { state, revision } = await this.#load(options.signal);
    return { input, options: turnOptions(options, state, this.#retention), state, revision };
  }

  /** Resolves to false if another commit came first. */
  async #conclude(turn: Turn<Options>, result: Result): Promise<boolean> {
    throwIfAborted(turn.options.signal);
    if (result.response.finishReason === "error") return true;
    return this.#commit(stateAfter(turn, result, this.#retention), turn.revision);
  }

  // Deleting would start the revisions over, and a turn from before the reset could then commit.
  async #commitEmptyState(signal: AbortSignal | undefined): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const { revision } = await this.#load(signal);
      if (revision === 0 || (await this.#commit(EMPTY_STATE, revision))) return;
      await backOff(attempt, signal);
    }
  }

  async #load(signal: AbortSignal | undefined): Promise<{ state: ConversationState; revision: number }> {
    const stored = await this.#store.load(this.id, { signal });
    throwIfAborted(signal);
    if (stored?.state !== this.#seen.text) {
      const state = stored ? decodeState(stored.state, this.#seen.state.data) : EMPTY_STATE;
      this.#seen = { state, text: stored?.state };
    }
    return { state: this.#seen.state, revision: stored?.revision ?? 0 };
  }

  // No signal: a commit that was cut short might have landed, and an aborted turn must change nothing.
  async #commit(state: ConversationState, baseRevision: number): Promise<boolean> {
    const text = encodeState(state);
    const committed = await this.#store.commit(this.id, text, baseRevision);
    if (committed) this.#seen = { state, text };
    return committed;
  }
}

async function backOff(attempt: number, signal: AbortSignal | undefined): Promise<void> {
  if (attempt >= MAX_ATTEMPTS) throw conflict();
  await pause(Math.random() * Math.min(2 ** attempt, MAX_BACKOFF_MS), signal);
}

function conflict(): CipError {
  const message = "Another turn changed this conversation first, so this one was not kept. Retry it.";
  return new CipError("conversation_conflict", message, { retryable: true });
}
