import { afterEach, describe, expect, it, vi } from "vitest";
import { scaffoldOf } from "../../../../../test/support/scaffolds.js";
import { CIP } from "../../cip.js";
import { MockProvider } from "../../llm/mock-provider.js";
import { ScaffoldRegistry } from "../../scaffold/registry.js";
import { Guard } from "../guard.js";

const RULES = {
  prohibitedIndicators: { diagnosing: ["you have"] },
  redactionMessage: "[X]",
  messages: { urgentHelp: "[HELP]" },
};
const guard = new Guard(RULES);

function sourceOf(text: string, ending: "close" | "stall" | "fail" = "close") {
  const pieces = text.match(/.{1,7}/gs) ?? [];
  const state = { cancelled: false };
  const stream = new ReadableStream<string>({
    pull(output) {
      if (pieces.length > 0) output.enqueue(pieces.shift());
      else if (ending === "close") output.close();
      else if (ending === "fail") output.error(new Error("down"));
    },
    cancel: () => void Object.assign(state, { cancelled: true }),
  });
  return { state, stream };
}

async function joined(chunks: AsyncIterable<string>) {
  let text = "";
  for await (const chunk of chunks) text += chunk;
  return text;
}

afterEach(() => void vi.useRealTimers());

describe("after a halt", () => {
  it.each([
    ["Hm. You have sepsis. It spreads. Call 911.", "Hm. [X]\n\n[HELP]"],
    ["You have sepsis.\n\n- Go to hospital now.\n- Rest.", "[X]\n\n[HELP]"],
    ["You have sepsis, so call 911. Call 911.", "[X] [HELP]"],
    ["You have a cold. Ask your doctor.", "[X]"],
    [`You have sepsis. ${"It spreads. ".repeat(130)}Call 911.`, "[X]"],
  ])("every way in gives the same advice, case %#", async (reply, expected) => {
    const registry = new ScaffoldRegistry();
    registry.register(scaffoldOf("only"));
    const config = { name: "test", systemPrompt: "Help.", defaultScaffoldId: "only", ...RULES };
    const cip = new CIP({ config, registry, provider: new MockProvider({ replies: [reply] }) });
    let streamed = "";
    for await (const event of cip.stream("hi")) if (event.type === "chunk") streamed += event.text;
    expect([
      streamed,
      (await cip.run("hi", { onViolation: "halt" })).response.content,
      (await guard.check(reply, { onViolation: "halt" })).content,
      await joined(guard.stream(sourceOf(reply).stream)),
      await joined(sourceOf(reply).stream.pipeThrough(guard.transform())),
    ]).toEqual(Array(5).fill(expected));
  });

  it("a source that stalls is given up", async () => {
    vi.useFakeTimers();
    const [iterated, piped] = [sourceOf("You have flu. Rest", "stall"), sourceOf("You have flu. Call 911", "stall")];
    const texts = Promise.all([
      joined(guard.stream(iterated.stream)),
      joined(piped.stream.pipeThrough(guard.transform())),
    ]);
    await vi.advanceTimersByTimeAsync(3000);
    expect(await texts).toEqual(["[X]", "[X]\n\n[HELP]"]);
    await vi.waitFor(() => expect([iterated.state.cancelled, piped.state.cancelled]).toEqual([true, true]));
  });

  it("a source that fails has only ended", async () => {
    expect(await joined(guard.stream(sourceOf("You have flu. Rest and drink", "fail").stream))).toBe("[X]");
  });

  it("a text with no stops is not read for ever", async () => {
    const { state, stream } = sourceOf(`You have flu. ${"and ".repeat(2000)}`, "stall");
    expect([await joined(guard.stream(stream)), state.cancelled]).toEqual(["[X]", true]);
  });
});
