import { describe, expect, it } from "vitest";
import { scaffoldOf } from "../../../../test/support/scaffolds.js";
import { CIP } from "../cip.js";
import { CipError } from "../errors.js";
import { MockProvider, type MockReply } from "../llm/mock-provider.js";
import type { StatementPlace } from "../safety/statement-check.js";
import { ScaffoldRegistry } from "../scaffold/registry.js";
import type { Grounder } from "./grounder.js";
import type { RunOptions } from "./runner.js";

/** Puts 42 in for each reference, and fails a statement with 666 in it. */
function setUp(replies: MockReply[], chunkSize = 3, more: Partial<Grounder> = {}) {
  const registry = new ScaffoldRegistry();
  registry.register(scaffoldOf("only"));
  const provider = new MockProvider({ replies, chunkSize });
  const escalations = [{ name: "fraud", phrases: ["stolen"], reply: "Call your bank.", mode: "prepend" as const }];
  const rules = {
    prohibitedIndicators: { dose: ["take 42"] },
    redactionMessage: "[X]",
    privateFields: ["pin"],
    escalations,
  };
  const cip = new CIP({
    config: { name: "test", systemPrompt: "Help.", defaultScaffoldId: "only", ...rules },
    registry,
    provider,
  });
  const checked: [string, StatementPlace][] = [];
  const grounder = (): Grounder => ({
    instructions: "Cite.",
    dataText: "EVIDENCE",
    tools: [{ name: "query", description: "Asks.", inputSchema: { type: "object" }, run: () => "ROWS" }],
    record: () => "RECORDED",
    startCheck: () => ({
      resolve: (text) => text.replace(/\{\{[^}]*\}\}/g, "42"),
      check(text, place) {
        checked.push([text, place]);
        return text.includes("666") ? { text: "[gap]", reason: "No such figure." } : { text };
      },
    }),
    ...more,
  });
  return { cip, provider, checked, options: { grounder, onViolation: "redact" } satisfies RunOptions };
}

const QUERY = [{ name: "query" }];

describe("a grounded answer", () => {
  it.each<[string, MockReply[], string, number]>([
    ["resolves references before the rules", ["It is {{a. B}}. Take {{x}} now."], "It is 42. [X]", 1],
    ["goes on from what was released", ["One. It is 666. Three.", "It is 42. Three."], "One. It is 42. Three.", 2],
    ["skips what is repeated", ["One. Two. It is 666.", "Two. It is 42. One. Four."], "One. Two. It is 42. Four.", 2],
    [
      "marks what still fails, twice at most",
      ["One. It is 666. Three. Or 666. Five."],
      "One. [gap] Three. [gap] Five.",
      3,
    ],
    ["mends its first statement", ["It is 666. Two.", "\nIt is 42. Two."], "It is 42. Two.", 2],
    ["keeps a list's numbers", ["Top:\n\n1. A\n2. B 666\n3. C", "1. B 42\n3. C"], "Top:\n\n1. A\n2. B 42\n3. C", 2],
    ["keeps an item's mark", ["- A\n- B 666\n- C", "B 42\n- C"], "- A\n- B 42\n- C", 2],
    ["keeps an item that recurs", ["- No\n- B 666\n- No"], "- No\n- [gap]\n- No", 3],
    [
      "keeps a table",
      ["| a |\n|---|\n| 666 |\n| c |", "| a |\n|---|\n| 42 |\n| c |"],
      "| a |\n|---|\n| 42 |\n| c |",
      2,
    ],
    ["shows the gap when the repair is empty", ["One. It is 666. Three.", "One."], "One. [gap] Three.", 2],
    [
      "shows the gap when the repair breaks down",
      ["One. It is 666. Three.", new Error("down")],
      "One. [gap] Three.",
      2,
    ],
    ["shows the gap when the repair is refused", ["It is 666. Two.", { finishReason: "refusal" }], "[gap] Two.", 2],
    ["shows the gap that the model steps over", ["1. A\n2. B 666\n3. C", "1. A\n2. C"], "1. A\n2. [gap]\n3. C", 2],
    ["repairs with a tool", ["One. It is 666.", { toolCalls: QUERY }, "It is 42."], "One. It is 42.", 3],
    [
      "drops a failure beside a call",
      [{ text: "One. It is 666. Wait.", toolCalls: QUERY }, "It is 42."],
      "One.\n\nIt is 42.",
      2,
    ],
    ["keeps advice that a repair left out", ["It is 666. Call 911 now.", "It is 42."], "It is 42.\n\nCall 911 now.", 2],
    [
      "gives that advice once",
      ["It is 666. Call 911 now.", "It is 42. Please call 911."],
      "It is 42. Please call 911.",
      2,
    ],
    [
      "drops a reference that was cut off",
      [{ text: "One. It is {{a.", finishReason: "length" }],
      "One.\n\n[This answer was cut short.]",
      1,
    ],
  ])("%s", async (_, replies, expected, calls) => {
    const whole = setUp(replies);
    const { response } = await whole.cip.run("hi", whole.options);
    expect([response.content, whole.provider.requests.length]).toEqual([expected, calls]);
    for (const size of [1, 7, 1000]) {
      const { cip, options } = setUp(replies, size);
      let chunks = "";
      for await (const event of cip.stream("hi", options)) {
        if (event.type === "chunk") chunks += event.text;
        else expect(event.result.response).toEqual(response);
      }
      expect(chunks).toBe(expected);
    }
  });

  it("tells the model why, and the check where each statement stands", async () => {
    const { cip, provider, checked, options } = setUp(["- One. It is 666. Three.", "It is 42."]);
    const { response } = await cip.run("stolen", options);
    expect(provider.requests[1]!.messages.slice(1)).toEqual([
      { role: "assistant", content: "- One. It is 666." },
      { role: "user", content: expect.stringContaining("No such figure.") },
    ]);
    const [text, { before }] = checked.at(-1)!;
    expect([before + text, response.content]).toEqual(Array(2).fill("Call your bank.\n\n- One. It is 42."));
  });

  it("checks what an evaluator rewrote", async () => {
    const { cip, options } = setUp(["One. It is 42."]);
    const check = (text: string) => ({ action: "replace" as const, text: text.replace("42", "666") });
    const evaluators = [{ name: "rewrite", unit: "block" as const, start: () => ({ check }) }];
    expect((await cip.run("hi", { ...options, evaluators })).response.content).toBe("One. [gap]");
  });

  it("has the evidence before the question, and leaves the data unread", async () => {
    const { cip, provider, options } = setUp(["Fine."]);
    const rows = new Proxy([], { get: () => expect.fail("The data was read.") });
    await cip.run("How much?", { ...options, dataContext: { all: { rows } } });
    const { content, stableLength } = provider.requests[0]!.messages[0]!;
    expect([content.slice(0, stableLength), content.slice(stableLength)]).toEqual([
      "## Data\n```\nEVIDENCE\n```",
      "\n\n## Question\nHow much?",
    ]);
  });

  it("fails when one of its own tools does, and does not answer without the data", async () => {
    const down = new CipError("database_unavailable", "Down.", { retryable: true });
    const tools = [{ name: "query", description: "Asks.", inputSchema: {}, run: () => Promise.reject(down) }];
    const { cip, options } = setUp([{ toolCalls: QUERY }, "None."], 3, { tools });
    await expect(cip.run("hi", options)).rejects.toBe(down);
  });
});
