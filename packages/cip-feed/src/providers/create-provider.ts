import { CipError, type Effort, MockProvider, type Provider, type ProviderEvent, type ProviderReply } from "@cip/core";
import { offline } from "./offline.js";

/** Settings that every vendor's provider takes. For more, use `cip-feed/anthropic` or `cip-feed/openai`. */
export interface CreateProviderOptions {
  readonly model?: string;
  readonly effort?: Effort;
  /** Default: the vendor's variable in the environment. */
  readonly apiKey?: string;
  readonly baseUrl?: string;
}

interface Vendor {
  readonly keyVariable: string;
  /** Whether other makers' servers speak its protocol, some of them without a key. */
  readonly hasKeylessServers: boolean;
  load(): Promise<(options: CreateProviderOptions) => Provider>;
}

const VENDORS: ReadonlyMap<string, Vendor> = new Map([
  [
    "anthropic",
    {
      keyVariable: "ANTHROPIC_API_KEY",
      hasKeylessServers: false,
      load: async () => (await import("@cip/anthropic")).anthropic,
    },
  ],
  [
    "openai",
    { keyVariable: "OPENAI_API_KEY", hasKeylessServers: true, load: async () => (await import("@cip/openai")).openai },
  ],
]);

/**
 * Picks a provider by name: `anthropic`, `openai`, `offline` or `mock`. With no name it is the first vendor whose key is
 * in the environment, else `offline`. A vendor's SDK is loaded when its model is first called.
 */
export function createProvider(name?: string, options: CreateProviderOptions = {}): Provider {
  const chosen =
    name?.trim().toLowerCase() ?? [...VENDORS].find(([, { keyVariable }]) => globalThis.process?.env[keyVariable])?.[0];
  if (chosen === undefined || chosen === "offline" || chosen === "mock") {
    if (!options.model && !options.baseUrl) return chosen === "mock" ? new MockProvider({ record: false }) : offline();
    throw new CipError(
      "missing_provider",
      "A model or base URL needs a vendor's provider. Name anthropic or openai, or set its key.",
    );
  }

  const vendor = VENDORS.get(chosen);
  if (!vendor) {
    throw new CipError(
      "unknown_provider",
      `Unknown provider ${JSON.stringify(name)}. Use ${[...VENDORS.keys()].join(", ")}, offline or mock.`,
    );
  }
  if (
    !options.apiKey &&
    !globalThis.process?.env[vendor.keyVariable] &&
    !(vendor.hasKeylessServers && options.baseUrl)
  ) {
    throw new CipError(
      "missing_api_key",
      `The ${chosen} provider needs a key. Set ${vendor.keyVariable}, or use the offline provider.`,
    );
  }
  return loadedOnUse(chosen, options.model, async () => (await vendor.load())(options));
}

function loadedOnUse(name: string, model: string | undefined, create: () => Promise<Provider>): Provider {
  let loading: Promise<Provider> | undefined;
  let loaded: Provider | undefined;
  const load = (): Promise<Provider> => (loading ??= create().then((provider) => (loaded = provider)));
  return {
    name,
    get model(): string | undefined {
      return loaded?.model ?? model;
    },
    get takesTools(): boolean {
      return loaded?.takesTools ?? true;
    },
    async generate(request): Promise<ProviderReply> {
      return (await load()).generate(request);
    },
    async *stream(request): AsyncGenerator<ProviderEvent> {
      yield* (await load()).stream(request);
    },
  };
}
