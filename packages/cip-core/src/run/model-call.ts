import type { Sentence } from "@cip-feed/text";
import { CipError } from "../errors.js";
import { checkHasOutput } from "../llm/empty-reply.js";
import type { ProviderEvent, ProviderFinish, ProviderRequest, ToolCallPart } from "../llm/provider.js";
import { ThinkFilter, withoutThinking } from "../llm/think-filter.js";
import type { StatementReader } from "../safety/statement-reader.js";
import { codeOf, type RequestTrace } from "../telemetry/request-trace.js";
import type { Connection } from "./job.js";
import { TimeLimit } from "./time-limit.js";

/** How one call is made. */
export interface CallSettings {
  readonly connection: Connection;
  readonly trace: RequestTrace;
  readonly streamed: boolean;
  readonly attempt: number;
  readonly reader: StatementReader;
}

/** One request to a provider, read as sentences. It is always closed, and that cancels it if it is still open. */
export class ModelCall {
  /** The reply so far, without any reasoning. */
  text = "";
  /** Set once the provider has told how the reply ended. */
  finish: ProviderFinish | undefined;
  /** The sentence in which a reply broke off. It is not among those that are read. */
  unfinished: string | undefined;
  readonly #settings: CallSettings;
  readonly #request: ProviderRequest;
  readonly #limit: TimeLimit;
  readonly #thinking = new ThinkFilter();
  readonly #started = performance.now();
  #events: AsyncIterator<ProviderEvent> | undefined;
  #ready: Iterator<Sentence, undefined> = [].values();
  #closing: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(request: ProviderRequest, settings: CallSettings) {
    this.#settings = settings;
    this.#limit = new TimeLimit(settings.connection.timeoutMs, request.signal, () => this.#timedOut());
    this.#request = { ...request, signal: this.#limit.signal };
  }

  /** The tools that the reply calls. A model that declined is not followed. */
  get toolCalls(): readonly ToolCallPart[] {
    if (this.finish?.finishReason === "refusal") return [];
    return this.finish?.parts?.filter((part) => part.type === "tool_call") ?? [];
  }

  /** The next sentence, the last being of the kind `end`. After that there is none. */
  async read(): Promise<Sentence | undefined> {
    const { value } = this.#ready.next();
    if (value || this.#closed) return value;
    try {
      this.#ready = (await this.#limit.wait(() => this.#nextSentences())).values();
      return this.#ready.next().value;
    } catch (cause) {
      const message = `The provider "${this.#providerName}" failed. See this error's cause.`;
      const error = cause instanceof CipError ? cause : new CipError("provider_error", message, { cause });
      this.close(error);
      throw error;
    }
  }

  /** Shortens the time that the rest of the reply is waited for. It then fails with `aborted`. */
  closeWithin(milliseconds: number): void {
    if (!this.#closed)
      this.#closing = setTimeout(
        () => this.#limit.cancel(new CipError("aborted", "The call was closed.")),
        milliseconds,
      );
  }

  close(error?: CipError): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#closing);
    if (this.finish) this.#limit.release();
    else this.#limit.cancel();
    // Not awaited: a stalled provider may never answer.
    this.#events?.return?.().catch(() => undefined);
    this.#report(error);
  }

  get #providerName(): string {
    return this.#settings.connection.provider.name;
  }

  async #nextSentences(): Promise<Sentence[]> {
    const { connection, streamed } = this.#settings;
    this.#events ??= streamed ? connection.provider.stream(this.#request)[Symbol.asyncIterator]() : this.#generate();
    while (!this.#closed) {
      const { done, value: event } = await this.#events.next();
      if (done) throw new CipError("provider_cut_off", "The provider's stream ended unfinished.", { retryable: true });
      if (event.type === "finish") return this.#end(event);
      const sentences = this.#take(this.#thinking.push(this.#checked(event.text)));
      if (sentences.length > 0) return sentences;
    }
    return [];
  }

  async *#generate(): AsyncGenerator<ProviderEvent> {
    const { text, ...finish } = await this.#settings.connection.provider.generate(this.#request);
    yield { type: "text", text: withoutThinking(this.#checked(text)) };
    yield { ...finish, type: "finish" };
  }

  #take(text: string): Sentence[] {
    this.text += text;
    return this.#settings.reader.push(text);
  }

  #end(finish: ProviderFinish): Sentence[] {
    if (this.#closed) return [];
    if (!finish.usage || !Array.isArray(finish.warnings)) throw this.#malformed();
    const complete = this.#take(this.#thinking.end());
    this.finish = finish;
    checkHasOutput(this.#providerName, finish, this.text.trim() !== "");
    this.close();
    const { sentences, unfinished } = this.#settings.reader.end(finish.finishReason !== "stop");
    this.unfinished = unfinished;
    return [...complete, ...sentences];
  }

  #checked(text: unknown): string {
    if (typeof text !== "string") throw this.#malformed();
    return text;
  }

  #malformed(): CipError {
    const message = `The provider "${this.#providerName}" must answer with text, model, finishReason, usage and warnings.`;
    return new CipError("provider_bad_response", message, { retryable: true });
  }

  #timedOut(): CipError {
    const { connection, trace } = this.#settings;
    const { timeoutMs } = connection;
    trace.emit({ type: "timeout", provider: this.#providerName, timeoutMs });
    const message = `The provider "${this.#providerName}" timed out after ${timeoutMs} ms. Try again, or raise timeoutMs.`;
    return new CipError("provider_timeout", message, { retryable: true });
  }

  #report(error: CipError | undefined): void {
    const { connection, trace, attempt, streamed } = this.#settings;
    const { finish } = this;
    const errorCode = error === undefined || error.code === "aborted" ? undefined : codeOf(error);
    // Until a provider has answered, nobody knows whether it sent the temperature.
    const sentTemperature = finish && !finish.warnings.some(({ setting }) => setting === "temperature");
    const { model, maxTokens, temperature } = finish?.sent ?? {
      model: connection.provider.model,
      maxTokens: this.#request.maxTokens,
      temperature: sentTemperature ? this.#request.temperature : undefined,
    };
    trace.emit({
      type: "model_call",
      provider: connection.provider.name,
      requestModel: model,
      model: finish?.model,
      attempt,
      streamed,
      maxTokens,
      temperature,
      usage: finish?.usage,
      finishReason: errorCode ? "error" : (finish?.finishReason ?? "cancelled"),
      toolCalls: this.toolCalls.length,
      errorCode,
      durationMs: performance.now() - this.#started,
    });
  }
}
