import { readFileSync } from "node:fs";
import { Conversation, MemoryStore, MockProvider } from "@cip/core";
import { expect, it } from "vitest";
import { echoRunner } from "./support/echo-runner.js";
import { cipWithOneScaffold } from "./support/one-scaffold.js";

const asked = ({ history }: Conversation) => history.filter(({ role }) => role === "user").map((m) => m.content);
const reader = (chat: Conversation, input: string) => chat.stream(input)[Symbol.asyncIterator]();

it.each([0, 1])("carries data, exports, scaffold and runner state with a history of %i", async (maxHistoryTurns) => {
  const runner = echoRunner();
  const chat = new Conversation(runner, { maxHistoryTurns });
  await chat.say("a", { dataContext: { rent: 1, food: 2 } });
  await chat.say("b", { dataContext: { food: 3 } });
  await chat.say("c");
  expect(runner.calls[2]).toMatchObject({
    dataContext: { rent: 1, food: 3 },
    crossDomainContext: { last: "b" },
    selection: { context: { previousScaffoldId: "for b" } },
    runnerState: { after: "b" },
    chatHistory: maxHistoryTurns ? [{ content: "b" }, { content: "re: b" }] : [],
  });
  expect(chat.turnCount).toBe(3);
  await chat.say("d", { dataContext: null });
  expect(runner.calls[3]!.dataContext).toBeUndefined();
});

it("stores no private field, whether its options or a result name it", async () => {
  const store = new MemoryStore();
  const runner = echoRunner({ contextExports: { ssn: "SECRET" } });
  const dataContext = { rows: [{ ssn: "SECRET", more: new Map([["pin", "SECRET"]]), rent: "KEPT" }] };
  await new Conversation(runner, { store, id: "x", privateFields: ["ssn"] }).say("a", { dataContext });
  expect((await store.load("x"))!.state).toMatch(/^(?!.*SECRET).*KEPT/);
});

it("shows the model the same data in later turns as in the first", async () => {
  const provider = new MockProvider();
  const chat = (await cipWithOneScaffold({}, { provider })).conversation();
  await chat.say("rent?", { dataContext: { n: 2n ** 70n, on: new Date(0), by: new Map([[1, new Set(["x"])]]) } });
  await chat.say("rent?");
  const [first, second] = provider.requests.map(({ messages }) => messages.at(-1)!.content);
  expect(first).toContain("1180591620717411303424");
  expect(second).toBe(first);
});

it("runs overlapping calls in order, past one that fails and one aborted while it waits", async () => {
  const chat = new Conversation(echoRunner());
  const controller = new AbortController();
  const turns = [chat.say("a"), chat.say("fail"), chat.say("x", controller), chat.say("b")];
  controller.abort();
  await Promise.allSettled(turns);
  expect(asked(chat)).toEqual(["a", "b"]);
});

it("keeps nothing of a turn that was aborted as it ran or that ended in an error", async () => {
  const controller = new AbortController();
  const runner = echoRunner();
  const aborting = new Conversation({ ...runner, run: (input) => runner.run(input).finally(() => controller.abort()) });
  await expect(aborting.say("a", { signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
  const erring = new Conversation(echoRunner({ finishReason: "error" }));
  await erring.say("a");
  expect([aborting.turnCount, erring.turnCount]).toEqual([0, 0]);
});

it("is neither changed nor blocked by a stream that is never started, left or forgotten", async () => {
  const chat = new Conversation(echoRunner());
  chat.stream("never");
  for await (const _ of chat.stream("left")) break;
  const forgotten = reader(chat, "forgotten");
  await forgotten.next();
  await chat.say("a");
  await expect(forgotten.next()).rejects.toMatchObject({ code: "conversation_conflict", retryable: true });
  expect(asked(chat)).toEqual(["a"]);
});

it("commits before the final event, and is free for the next turn by then", async () => {
  const chat = new Conversation(echoRunner());
  const counts = [];
  for await (const { type } of chat.stream("a")) {
    counts.push(chat.turnCount);
    if (type === "final") await chat.say("b");
  }
  expect([counts, asked(chat)]).toEqual([
    [0, 1],
    ["a", "b"],
  ]);
});

it("forgets everything on reset, and no turn from before it can commit", async () => {
  const [store, runner] = [new MemoryStore(), echoRunner()];
  const chat = new Conversation(runner, { store, id: "x" });
  await chat.say("old", { dataContext: { rent: 1 } });
  const late = reader(new Conversation(echoRunner(), { store, id: "x" }), "late");
  await late.next();
  await chat.reset();
  await chat.say("new");
  await expect(late.next()).rejects.toMatchObject({ code: "conversation_conflict" });
  expect(runner.calls[1]).toEqual({ chatHistory: [] });
});

it("gives up on a commit that it always loses", async () => {
  const store = Object.assign(new MemoryStore(), { commit: async () => false });
  await expect(new Conversation(echoRunner(), { store }).say("a")).rejects.toMatchObject({ retryable: true });
});

it.each([
  ['{"version":2}', "unknown_state_version"],
  ['{"version":1}', "invalid_state"],
  ["not json", "invalid_state"],
])("refuses the state %s and leaves it untouched", async (state, code) => {
  const store = new MemoryStore();
  await store.commit("x", state, 0);
  const chat = new Conversation(echoRunner(), { store, id: "x" });
  await expect(chat.say("a")).rejects.toMatchObject({ code });
  await expect(chat.reset()).rejects.toMatchObject({ code });
  expect(await store.load("x")).toEqual({ revision: 1, state });
});

it("opens a stored state of version 1 whole", async () => {
  const [store, runner] = [new MemoryStore(), echoRunner()];
  await store.commit("x", readFileSync(new URL("fixtures/conversation-state-v1.json", import.meta.url), "utf8"), 0);
  const chat = new Conversation(runner, { store, id: "x" });
  await chat.refresh();
  expect(chat.turnCount).toBe(3);
  await chat.say("a");
  expect(runner.calls[0]).toStrictEqual({
    chatHistory: [
      { role: "user", content: "and rent?" },
      { role: "assistant", content: "Rent is $1,200." },
    ],
    crossDomainContext: { total_spending: 4210.55 },
    selection: { context: { previousScaffoldId: "spending_review" } },
    runnerState: { ids: ["E001"] },
    dataContext: {
      cents: 9007199254740993n,
      opened: new Date("2024-03-01"),
      limits: new Map([["rent", 1200]]),
      tags: new Set(["joint"]),
      rate: Number.NaN,
      note: undefined,
      own: { $type: "Account" },
    },
  });
});

it("shares nothing among 200 interleaved conversations on one instance and one store", async () => {
  const [provider, store] = [new MockProvider(), new MemoryStore()];
  const cip = await cipWithOneScaffold({}, { provider });
  const talk = async (_: unknown, n: number) => {
    const chat = cip.conversation({ store });
    await chat.say(`I am user${n}`, { dataContext: { owner: `user${n}` } });
    await chat.say("and then?");
  };
  await Promise.all(Array.from({ length: 200 }, talk));
  const users = provider.requests.map((request) => new Set(JSON.stringify(request).match(/user\d+/g)).size);
  expect(users).toEqual(Array(400).fill(1));
});

it("keeps a data handle in memory, and neither reads nor stores it", async () => {
  const refuse = () => expect.fail("The handle was read.");
  const handle = new Proxy(
    {},
    { get: (_, key) => key === Symbol.for("cip-feed.dataHandle") || refuse(), ownKeys: refuse },
  );
  const [runner, store] = [echoRunner(), new MemoryStore()];
  const chat = new Conversation(runner, { store, privateFields: ["pin"] });
  await chat.say("a", { dataContext: { rows: handle, owner: "Kim" } });
  await new Conversation(runner, { store, id: chat.id }).say("on another replica");
  await chat.say("b");
  await chat.say("c", { dataContext: handle });
  await chat.say("d");
  const [, other, back, , last] = runner.calls.map(({ dataContext }) => dataContext as { rows?: unknown });
  expect([other, back!.rows === handle, last === handle]).toEqual([{ owner: "Kim" }, true, true]);
  expect((await store.load(chat.id))!.state).not.toContain('"data"');
});

it("gives follow-ups one copy of the data, under the token of the turn that brought it", async () => {
  const runner = echoRunner();
  const chat = new Conversation(runner);
  const dataContext = { rows: [1] };
  await chat.say("a", { dataContext });
  dataContext.rows.push(2);
  for (const options of [{}, {}, { dataContext }]) await chat.say("b", options);
  const [first, second, third, fourth] = runner.calls;
  expect(second!.dataContext).toEqual({ rows: [1] });
  expect(third!.dataContext).toBe(second!.dataContext);
  expect([second, third, fourth].map((call) => call!.dataToken === first!.dataToken)).toEqual([true, true, false]);
});

it("keeps a refused turn out of the history, and personal data out of the stored cells", async () => {
  const store = new MemoryStore();
  const provider = new MockProvider({ replies: [{ finishReason: "refusal" }, "Fine."] });
  const chat = cipWithOneScaffold({ personalData: ["card"] }, { provider }).conversation({ store });
  await chat.say("bad", { dataContext: [{ memo: "paid with 4111 1111 1111 1111", card: 4111111111111111n }] });
  await chat.say("good");
  expect([asked(chat), provider.requests[1]!.messages]).toEqual([
    ["good"],
    [{ role: "user", content: expect.stringContaining("paid with") }],
  ]);
  expect((await store.load(chat.id))!.state).not.toContain("4111");
});
