import { expect, it } from "vitest";
import { MockProvider } from "./mock-provider.js";

const request = { system: "", messages: [], maxTokens: 1 };

it("replays its replies in order, repeats the last and records the requests", async () => {
  const provider = new MockProvider({ replies: ["a", new Error("down"), "c"] });
  const ask = () => provider.generate(request).then(({ text }) => text, String);
  expect([await ask(), await ask(), await ask(), await ask()]).toEqual(["a", "Error: down", "c", "c"]);
  expect(provider.requests).toEqual([request, request, request, request]);
});

it("streams in pieces of chunkSize, and records nothing when told not to", async () => {
  const provider = new MockProvider({ replies: ["abcdefg"], chunkSize: 3, record: false });
  const seen = [];
  for await (const event of provider.stream(request))
    seen.push(event.type === "text" ? event.text : event.finishReason);
  expect(seen).toEqual(["abc", "def", "g", "stop"]);
  expect(provider.requests).toEqual([]);
});

it.each([0, -1, 1.5, Number.NaN])("refuses a chunkSize of %d", (chunkSize) => {
  expect(() => new MockProvider({ chunkSize })).toThrow(/chunkSize must be a whole number/);
});
