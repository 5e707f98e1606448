import { type Sentence, SentenceSplitter } from "@cip-feed/text";
import { CipError } from "../errors.js";
import { abortedError } from "../llm/abort.js";
import type { ProviderEvent, ProviderFinish, ProviderRequest } from "../llm/provider.js";
import { codeOf, type RequestTrace } from "../telemetry/request-trace.js";
import type { Connection } from "./job.js";
import { Patience } from "./patience.js";

/** How one call is made. */
export interface CallSettings {
  readonly connection: Connection;
  readonly trace: RequestTrace;
  readonly streamed: boolean;
  readonly attempt: number;
  readonly unfinished: readonly string[];
}

/** One request to a provider, read as sentences. It is always closed, and that cancels it if it is still open. */
export class ModelCall {
  /** Set once the provider has told how the reply ended. */
  finish: ProviderFinish | undefined;
  readonly #settings: CallSettings;
  readonly #request: ProviderRequest;
  readonly #callerSignal: AbortSignal | undefined;
  readonly #controller = new AbortController();
  readonly #patience: Patience<Sentence[]>;
  readonly #splitter: SentenceSplitter;
  readonly #started = performance.now();
  readonly #onAbort = (): void => this.#fail(abortedError(this.#callerSignal as AbortSignal));
  #events: AsyncIterator<ProviderEvent> | undefined;
  #sentences: Sentence[] = [];
  #closed = false;

  constructor(request: ProviderRequest, settings: CallSettings) {
    this.#settings = settings;
    this.#request = { ...request, signal: this.#controller.signal };
    this.#callerSignal = request.signal;
    this.#patience = new Patience(settings.connection.timeoutMs, () => this.#timeOut());
    this.#splitter = new SentenceSplitter(settings.unfinished);
    request.signal?.addEventListener("abort", this.#onAbort, { once: true });
    if (request.signal?.aborted) this.#onAbort();
  }

  /** The next sentences. The last of all is of the kind `end`. */
  read(): Promise<Sentence[]> {
    const sentences = this.#patience.wait();
    this.#sentences = [];
    if (this.#closed) return sentences;
    if (this.#settings.streamed) this.#readEvent();
    else this.#readWhole().catch(this.#onError);
    return sentences;
  }

  close(error?: CipError): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#patience.stop();
    this.#callerSignal?.removeEventListener("abort", this.#onAbort);
    if (!this.finish) this.#controller.abort();
    // Not awaited: a stalled provider may never answer.
    this.#events?.return?.().catch(() => undefined);
    this.#report(error);
  }

  async #readWhole(): Promise<void> {
    const { text, ...finish } = await this.#settings.connection.provider.generate(this.#request);
    this.#take(text);
    this.#end(finish);
  }

  #readEvent(): void {
    try {
      this.#events ??= this.#settings.connection.provider.stream(this.#request)[Symbol.asyncIterator]();
      this.#events.next().then(this.#onEvent, this.#onError);
    } catch (error) {
      this.#onError(error);
    }
  }

  /** Chunks that complete no sentence end here, and cost the layers above nothing. A callback is quicker than `await`. */
  readonly #onEvent = (step: IteratorResult<ProviderEvent>): void => {
    if (this.#closed) return;
    try {
      if (step.done)
        throw new CipError("provider_cut_off", "The provider's stream ended unfinished.", { retryable: true });
      if (step.value.type === "finish") {
        this.#end(step.value);
        return;
      }
      this.#take(step.value.text);
      if (this.#sentences.length === 0) this.#readEvent();
      else this.#patience.give(this.#sentences);
    } catch (error) {
      this.#onError(error);
    }
  };

  readonly #onError = (cause: unknown): void => {
    const message = `The provider "${this.#settings.connection.provider.name}" failed. See this error's cause.`;
    this.#fail(cause instanceof CipError ? cause : new CipError("provider_error", message, { cause }));
  };

  #take(text: string): void {
    if (typeof text !== "string") throw this.#malformed();
    this.#splitter.push(text, this.#sentences);
  }

  #end(finish: ProviderFinish): void {
    if (this.#closed) return;
    if (!finish.usage || !Array.isArray(finish.warnings)) throw this.#malformed();
    this.finish = finish;
    this.close();
    this.#splitter.end(this.#sentences);
    this.#patience.give(this.#sentences);
  }

  #malformed(): CipError {
    const { name } = this.#settings.connection.provider;
    const message = `The provider "${name}" must answer with text, model, finishReason, usage and warnings.`;
    return new CipError("provider_bad_response", message, { retryable: true });
  }

  #timeOut(): void {
    const { provider, timeoutMs } = this.#settings.connection;
    this.#settings.trace.emit({ type: "timeout", provider: provider.name, timeoutMs });
    const message = `The provider "${provider.name}" timed out after ${timeoutMs} ms. Try again, or raise timeoutMs.`;
    this.#fail(new CipError("provider_timeout", message, { retryable: true }));
  }

  #fail(error: CipError): void {
    this.#patience.fail(error);
    this.close(error);
  }

  #report(error: CipError | undefined): void {
    const { connection, trace, attempt, streamed } = this.#settings;
    const errorCode = error === undefined || error.code === "aborted" ? undefined : codeOf(error);
    trace.emit({
      type: "model_call",
      provider: connection.provider.name,
      model: this.finish?.model,
      attempt,
      streamed,
      maxTokens: this.#request.maxTokens,
      temperature: this.#request.temperature,
      usage: this.finish?.usage,
      finishReason: this.finish?.finishReason ?? (errorCode ? "error" : "cancelled"),
      errorCode,
      durationMs: performance.now() - this.#started,
    });
  }
}
