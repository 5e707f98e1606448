import { expect, it } from "vitest";
import { CipError } from "../errors.js";
import { fallback } from "./fallback.js";
import { MockProvider } from "./mock-provider.js";
import type { Provider, ProviderEvent } from "./provider.js";

const request = { system: "", messages: [], maxTokens: 1 };
const failing = (error: Error) => new MockProvider({ replies: [error] });

function breakingAfter(text: string): Provider {
  return {
    name: "brittle",
    generate: () => Promise.reject(new Error("cut")),
    async *stream() {
      yield { type: "text", text };
      throw new Error("cut");
    },
  };
}

async function read(provider: Provider) {
  const events: ProviderEvent[] = [];
  for await (const event of provider.stream(request)) events.push(event);
  return events;
}

it("asks the next provider, and warns without quoting a foreign error", async () => {
  const provider = fallback([failing(new Error("sk-secret")), new MockProvider({ replies: ["b"] })]);
  const warnings = [{ code: "provider_fallback", message: "The mock provider failed, so the next was asked." }];
  expect(await provider.generate(request)).toMatchObject({ text: "b", warnings });
  expect(await read(provider)).toMatchObject([{ text: "b" }, { warnings }]);
});

it("does not switch once text has been given, though an empty piece is no text", async () => {
  const spare = new MockProvider({ replies: ["b"] });
  await expect(read(fallback([breakingAfter("a"), spare]))).rejects.toThrow("cut");
  expect(spare.requests).toEqual([]);
  expect(await read(fallback([breakingAfter(""), spare]))).toContainEqual({ type: "text", text: "b" });
});

it("does not switch on abort", async () => {
  const aborted = { ...request, signal: AbortSignal.abort() };
  await expect(fallback([breakingAfter(""), new MockProvider()]).generate(aborted)).rejects.toThrow("cut");
});

it("throws a retryable failure if there was one, else the last", async () => {
  const busy = new CipError("provider_rate_limit", "busy", { retryable: true });
  const denied = new CipError("provider_auth", "denied");
  await expect(fallback([failing(busy), failing(denied)]).generate(request)).rejects.toBe(busy);
  await expect(read(fallback([failing(new Error("down")), failing(denied)]))).rejects.toBe(denied);
});

it("refuses an empty list", () => {
  expect(() => fallback([])).toThrow(/at least one/);
});
