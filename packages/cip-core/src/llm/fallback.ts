import { CipError } from "../errors.js";
import { checkHasOutput } from "./empty-reply.js";
import type { Provider, ProviderEvent, ProviderReply, ProviderRequest, ProviderWarning } from "./provider.js";

interface Failure {
  readonly provider: string;
  readonly error: unknown;
}

/** Asks each provider in turn until one gives output. A failure after output has begun is not hidden. */
export function fallback(providers: readonly Provider[]): Provider {
  if (providers.length === 0) throw new CipError("invalid_option", "fallback needs at least one provider.");
  return {
    name: providers.map(({ name }) => name).join(","),
    model: providers[0]?.model,
    get takesTools(): boolean {
      return providers[0]?.takesTools ?? false;
    },
    generate: (request: ProviderRequest): Promise<ProviderReply> => generateWithFirst(providers, request),
    stream: (request: ProviderRequest): AsyncIterable<ProviderEvent> => streamWithFirst(providers, request),
  };
}

async function generateWithFirst(providers: readonly Provider[], request: ProviderRequest): Promise<ProviderReply> {
  const failures: Failure[] = [];
  for (const provider of providers) {
    checkTakesRequest(provider, request);
    try {
      const reply = await provider.generate(request);
      checkHasOutput(provider.name, reply, reply.text.trim() !== "");
      return { ...reply, warnings: [...failures.map(toWarning), ...reply.warnings] };
    } catch (error) {
      if (request.signal?.aborted || rejectsTools(error)) throw error;
      failures.push({ provider: provider.name, error });
    }
  }
  throw mostHopeful(failures);
}

async function* streamWithFirst(
  providers: readonly Provider[],
  request: ProviderRequest,
): AsyncIterable<ProviderEvent> {
  const failures: Failure[] = [];
  for (const provider of providers) {
    checkTakesRequest(provider, request);
    let hasOutput = false;
    try {
      for await (const event of provider.stream(request)) {
        if (event.type === "finish") checkHasOutput(provider.name, event, hasOutput);
        hasOutput ||= event.type === "finish" || event.text.trim() !== "";
        yield event.type === "text" ? event : { ...event, warnings: [...failures.map(toWarning), ...event.warnings] };
      }
      return;
    } catch (error) {
      if (hasOutput || request.signal?.aborted || rejectsTools(error)) throw error;
      failures.push({ provider: provider.name, error });
    }
  }
  throw mostHopeful(failures);
}

/** A prompt that was written for tools is of no use without them, so the caller is made to write another. */
function checkTakesRequest({ name, takesTools }: Provider, { tools }: ProviderRequest): void {
  if (tools && !takesTools) throw new CipError("tools_unsupported", `The ${name} provider takes no tools.`);
}

function rejectsTools(error: unknown): boolean {
  return error instanceof CipError && error.code === "tools_unsupported";
}

// Only a CipError's message is known to be free of keys and of the consumer's text.
function toWarning({ provider, error }: Failure): ProviderWarning {
  const reason = error instanceof CipError ? ` ${error.message}` : "";
  return { code: "provider_fallback", message: `The ${provider} provider failed, so the next was asked.${reason}` };
}

/** A retry of the whole chain can help if it can help any one provider. */
function mostHopeful(failures: readonly Failure[]): unknown {
  const retryable = failures.findLast(({ error }) => error instanceof CipError && error.retryable);
  return (retryable ?? failures.at(-1))?.error;
}
