import { afterEach, expect, it, vi } from "vitest";
import { registryOf, scaffoldOf } from "../../../../test/support/scaffolds.js";
import type { Embedder } from "../llm/embedder.js";
import { ScaffoldEngine } from "./scaffold-engine.js";

const TOPICS = [/spend|money|fork/, /sleep|awake|insomnia/, /pension|retire/];
const vectorOf = (text: string) => {
  const topics = TOPICS.map((topic) => Number(topic.test(text)));
  return [...topics, text === "general" ? 1 : 0, topics.includes(1) ? 0 : 1];
};
const byTopic: Embedder["embed"] = async (texts) => texts.map(vectorOf);

function setUp(embed = byTopic) {
  const registry = registryOf({
    spending: { applicability: { intent_signals: ["what did I spend", "where is my money going"] } },
    sleep: { applicability: { keywords: ["nap"], intent_signals: ["I cannot sleep", "I lie awake"] } },
    general: {},
  });
  const embedder = { embed: vi.fn(embed) };
  const config = { name: "any", systemPrompt: "Help.", defaultScaffoldId: "general" };
  const engine = new ScaffoldEngine(registry, { config, embedder });
  const route = async (userInput: string) => (await engine.selectByMeaning({ userInput })).scaffold.id;
  return { registry, engine, route, embedded: () => embedder.embed.mock.calls.flatMap(([texts]) => texts) };
}

afterEach(() => vi.useRealTimers());

it.each([
  ["insomnia", "sleep"],
  ["too much forked out", "spending"],
  ["where is my phone going", "general"],
  ["a nap", "sleep"],
  ["I am not asking about insomnia", "general"],
])("takes %j to %s", async (question, id) => expect(await setUp().route(question)).toBe(id));

it("embeds each signal once, for requests at the same time and after a new scaffold", async () => {
  const { registry, route, embedded } = setUp();
  await Promise.all([route("insomnia"), route("forks")]);
  registry.register(scaffoldOf("pension", { applicability: { intent_signals: ["is my pension enough"] } }));
  expect(await route("retirement")).toBe("pension");
  expect(new Set(embedded()).size).toBe(embedded().length);
});

it("does not ask where the caller chose", async () => {
  const { engine, embedded } = setUp();
  await engine.selectByMeaning({ userInput: "insomnia", scaffoldId: "spending" });
  expect(embedded()).toEqual([]);
});

it.each<[string, Embedder["embed"]]>([
  ["throws", async (texts) => Promise.reject(new Error(`SECRET ${texts}`))],
  ["gives too few vectors", async () => [[1]]],
  ["gives vectors of unequal length", async (texts) => texts.map((_, at) => Array(at + 1).fill(1))],
  ["gives no numbers", async (texts) => texts.map(() => [Number.NaN])],
  ["never answers", () => new Promise(() => {})],
])("chooses by words with a warning when the embedder %s, and asks it again", async (_, broken) => {
  vi.useFakeTimers();
  let embed = broken;
  const { engine, route } = setUp((texts) => embed(texts));
  const request = { userInput: "what did I spend" };
  const selecting = engine.selectByMeaning(request);
  await vi.runAllTimersAsync();
  const warnings = [{ code: "embedder_failed", message: expect.not.stringContaining("SECRET") }];
  expect(await selecting).toEqual({ ...engine.selectExplained(request), warnings });
  embed = byTopic;
  expect(await route("insomnia")).toBe("sleep");
});

it("ends an aborted request, and not another that waits for the same signals", async () => {
  const { engine, route } = setUp();
  const controller = new AbortController();
  const aborted = engine.selectByMeaning({ userInput: "insomnia", signal: controller.signal });
  const other = route("insomnia");
  controller.abort();
  await expect(aborted).rejects.toMatchObject({ code: "aborted" });
  expect(await other).toBe("sleep");
});
