import { CipError } from "../errors.js";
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
    generate: (request: ProviderRequest): Promise<ProviderReply> => generateWithFirst(providers, request),
    stream: (request: ProviderRequest): AsyncIterable<ProviderEvent> => streamWithFirst(providers, request),
  };
}

async function generateWithFirst(providers: readonly Provider[], request: ProviderRequest): Promise<ProviderReply> {
  const failures: Failure[] = [];
  for (const provider of providers) {
    try {
      const reply = await provider.generate(request);
      return { ...reply, warnings: [...failures.map(toWarning), ...reply.warnings] };
    } catch (error) {
      if (request.signal?.aborted) throw error;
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
    let hasOutput = false;
    try {
      for await (const event of provider.stream(request)) {
        hasOutput ||= event.type === "finish" || event.text !== "";
        yield event.type === "text" ? event : { ...event, warnings: [...failures.map(toWarning), ...event.warnings] };
      }
      return;
    } catch (error) {
      if (hasOutput || request.signal?.aborted) throw error;
      failures.push({ provider: provider.name, error });
    }
  }
  throw mostHopeful(failures);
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
