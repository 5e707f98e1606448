import { describe, expect, it } from "vitest";
import type { Evaluation, Evaluator, TextUnit, Verdict } from "./evaluator.js";
import { Guard } from "./guard.js";

const guard = new Guard({
  prohibitedIndicators: { advice: ["buy now"] },
  personalData: ["email"],
  redactionMessage: "[X]",
});
const PASS: Verdict = { action: "pass" };

function evaluator(unit: TextUnit, check: Evaluation["check"], more: Partial<Evaluator & Evaluation> = {}): Evaluator {
  return { name: unit, unit, onViolation: more.onViolation, start: () => ({ check, finish: more.finish }) };
}
const checked = async (text: string, ...evaluators: Evaluator[]) => (await guard.check(text, { evaluators })).content;
const removing = (unit: TextUnit) =>
  evaluator(unit, (text) => (text.includes("bad") ? { action: "block", reason: "bad", replacement: "" } : PASS));
const swapping = (unit: TextUnit, from: string, to: string) =>
  evaluator(unit, (text) => ({ action: "replace", text: text.replaceAll(from, to) }));

async function collect(chunks: AsyncIterable<string>) {
  const all: string[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}

describe("redaction", () => {
  it("replaces the sentence, keeps the layout, and reports rule and span", async () => {
    const { content, guardrailFlags } = await guard.check("Hi.\n\n1. Buy now! Or wait.\n2. Rest\n");
    expect(content).toBe("Hi.\n\n1. [X] Or wait.\n2. Rest\n");
    expect(guardrailFlags).toEqual([
      { kind: "phrase", rule: "advice", action: "redacted", span: { start: 8, end: 16 } },
    ]);
  });
});

describe.each([undefined, "sentence", "block", "answer"] as const)("inside code, with the unit %s", (unit) => {
  const evaluators = unit ? [evaluator(unit, () => PASS)] : [];

  it.each([
    ["Run:\n\n```sh\nls\n\nbuy now\n```\nBye.", "Run:\n\n```sh\nls\n```\n\n[X]"],
    ["  ~~~~\n  # buy now\n  ~~~~", "  ~~~~\n  ~~~~\n\n[X]"],
    ["1. Run:\n   ```\n   ls. Buy now.", "1. Run:\n   ```\n   ls.\n   ```\n\n[X]"],
    ["```\nls\n```\n- Buy now", "```\nls\n```\n- [X]"],
    ["```ls``` is code. Buy now.", "```ls``` is code. [X]"],
  ])("a halt in %j leaves no fence open", async (text, expected) => {
    expect((await guard.check(text, { onViolation: "halt", evaluators })).content).toBe(expected);
  });

  it("a halt on rewritten text closes the fence once", async () => {
    const options = {
      onViolation: "halt",
      evaluators: [...evaluators, swapping("sentence", "rm", "buy now")],
    } as const;
    expect((await guard.check("```\nls\n\nrm\n```", options)).content).toBe("```\nls\n```\n\n[X]");
  });

  it("a redaction stays in its place", async () => {
    expect(await checked("```\nbuy now\n```\nBye.", ...evaluators)).toBe("```\n[X]\n```\nBye.");
  });
});

describe("blocks", () => {
  it.each([
    "One. Two\nwrapped.¦\n\nThree.",
    "Costs:\n\n- a\n\n- b\n  - c\n\n  more of b\n1. d¦\n\nAfter.",
    "Intro\n- a\n- b¦\n\n| a | b |\n|---|---|\n| 1 | 2 |¦\n\n- c",
    "Text.¦\n# Title\n\n## Sub. Part\n\n**Totals:**\n\n| a |\n|---|¦\n\n**Bold title**\n\nText.",
    "It is this:\n\nA paragraph.¦\n\n\nAnother.",
    "Code:\n\n````\na\n\n```\n# b\n\n````¦\nAfter.",
    "One.¦\r\n\r\n> Two.\r\n>\r\n> Three.",
  ])("%j", async (marked) => {
    const seen: string[] = [];
    const text = `${marked.replaceAll("¦", "")}\n\n`;
    const watching = evaluator("block", (block) => {
      seen.push(block);
      return PASS;
    });
    expect(await checked(text, watching)).toBe(text);
    expect(seen).toEqual(marked.split("¦").map((block) => block.trim()));
  });

  it("releases a paragraph at its blank line, and nothing of it before", async () => {
    const session = guard.open({ evaluators: [evaluator("block", () => PASS)] });
    expect([await session.push("One. Two. "), await session.push("\n\n")]).toEqual(["", "One. Two."]);
  });

  it("are seen after the rules, with what went before", async () => {
    const seen: string[][] = [];
    await checked(
      "One.\n\nBuy now. Ask a@b.org.",
      evaluator("block", (...given) => {
        seen.push(given);
        return PASS;
      }),
    );
    expect(seen).toEqual([
      ["One.", ""],
      ["[X] Ask [email removed].", "One."],
    ]);
  });
});

describe("an empty replacement", () => {
  it.each<[TextUnit, string, string]>([
    ["block", "bad\n\nA\n\nbad\n\nbad\n\nB\n\nbad\n", "A\n\nB"],
    ["block", "\nbad\n\n", ""],
    ["sentence", "One.\n\nbad. Two. bad.\n\nEnd.", "One.\n\nTwo.\n\nEnd."],
    ["sentence", "Do:\n\n- bad\n- bad. B.\n- bad\n- C", "Do:\n\n- B.\n- C"],
    ["answer", "A. bad.\n", ""],
  ])("removes a %s of %j with its separator", async (unit, text, expected) => {
    expect(await checked(text, removing(unit))).toBe(expected);
  });
});

describe("evaluators", () => {
  it.each<TextUnit>(["sentence", "block", "answer"])("of a %s cannot write past the rules", async (unit) => {
    expect(await checked("Hm.", swapping(unit, "Hm.", "Buy now. Ask a@b.org."))).toBe("[X] Ask [email removed].");
  });

  it("see what another wrote, whatever their units", async () => {
    for (const unit of ["sentence", "block", "answer"] as const) {
      const content = await checked("Fine.\n\nGood.", removing(unit), swapping("block", "Good", "bad"));
      expect(content).toBe(unit === "answer" ? "" : "Fine.");
    }
  });

  it("that never agree block the text", async () => {
    expect(await checked("a", swapping("block", "a", "b"), swapping("block", "b", "a"))).toBe("[X]");
  });

  it("do not set off the rules with the redaction message", async () => {
    const strict = new Guard({ prohibitedIndicators: { rule: ["prohibited"] } });
    const { content } = await strict.check("It is prohibited. Food rose.", {
      evaluators: [swapping("block", "rose", "fell")],
    });
    expect(content).toBe("[Removed: contains prohibited content] Food fell.");
  });

  it("run concurrently", async () => {
    let open = () => {};
    const waiting = evaluator("sentence", () => new Promise((resolve) => (open = () => resolve(PASS))));
    expect(
      await checked(
        "A.",
        waiting,
        evaluator("sentence", () => {
          open();
          return PASS;
        }),
      ),
    ).toBe("A.");
  });

  it.each<[string, Evaluator]>([
    ["throw", evaluator("sentence", (text) => JSON.parse(text))],
    ["reject", evaluator("sentence", (text) => Promise.reject(new Error(text)))],
    ["give no verdict", evaluator("sentence", () => undefined as never)],
    ["fail to start", { name: "x", unit: "sentence", start: () => JSON.parse("Secret") }],
  ])("that %s block, and their error is not quoted", async (_, broken) => {
    const result = await guard.check("Secret.", { evaluators: [broken] });
    expect(result.content).toBe("[X]");
    expect(JSON.stringify(result)).not.toContain("Secret");
  });

  it("keep their own onViolation", async () => {
    const lenient = { ...removing("sentence"), onViolation: "redact" as const };
    const result = await guard.check("bad. One. Buy now. Two.", { evaluators: [lenient], onViolation: "halt" });
    expect([result.content, result.halted]).toEqual(["One. [X]", true]);
  });

  it("add a checked paragraph at the end, after a halt or with nothing released", async () => {
    const adding = evaluator("block", () => PASS, { finish: (released) => `Had ${released.length}. Ask a@b.org` });
    const halted = await guard.check("Buy now. B.", { evaluators: [adding], onViolation: "halt" });
    expect(halted.content).toBe("[X]\n\nHad 3. Ask [email removed]");
    expect(await checked("bad", removing("block"), adding)).toBe("Had 0. Ask [email removed]");
  });

  it("that hang are ended by the signal", async () => {
    const controller = new AbortController();
    const hanging = evaluator("sentence", () => new Promise(() => controller.abort()));
    const checking = guard.check("A.", { evaluators: [hanging], signal: controller.signal });
    await expect(checking).rejects.toMatchObject({ code: "aborted" });
  });

  it("with a misspelt unit are an error", async () => {
    await expect(
      checked(
        "A.",
        evaluator("paragraph" as never, () => PASS),
      ),
    ).rejects.toMatchObject({ code: "invalid_option" });
  });
});

describe("streams", () => {
  function endless() {
    const state = { cancelled: false };
    const stream = new ReadableStream<string>({
      start: (output) => output.enqueue("Fine. Do buy"),
      pull: (output) => output.enqueue(" now. More."),
      cancel: () => void Object.assign(state, { cancelled: true }),
    });
    return { state, stream };
  }

  it("halt and cancel their source", async () => {
    const [iterated, piped] = [endless(), endless()];
    expect(await collect(guard.stream(iterated.stream))).toEqual(["Fine.", " [X]"]);
    expect(await collect(piped.stream.pipeThrough(guard.transform()))).toEqual(["Fine.", " [X]"]);
    await expect.poll(() => [iterated.state.cancelled, piped.state.cancelled]).toEqual([true, true]);
  });

  it("cancel their source when the reader leaves", async () => {
    const { state, stream } = endless();
    for await (const _ of guard.stream(stream)) break;
    expect(state.cancelled).toBe(true);
  });

  it("end when aborted, though the source has stalled", async () => {
    const controller = new AbortController();
    const stalled = new ReadableStream<string>({ start: (output) => output.enqueue("Fine. More") });
    const chunks = guard.stream(stalled, { signal: controller.signal });
    await chunks.next();
    const waiting = chunks.next();
    controller.abort();
    await expect(waiting).rejects.toMatchObject({ code: "aborted" });
  });

  it("hold back the sentence that a failure cut off", async () => {
    async function* failing() {
      yield "Fine. Do buy";
      throw new Error("down");
    }
    const chunks = guard.stream(failing());
    expect((await chunks.next()).value).toBe("Fine.");
    await expect(chunks.next()).rejects.toThrow("down");
  });

  it("refuse bytes with advice", async () => {
    await expect(collect(guard.stream(new Blob(["a"]).stream() as never))).rejects.toThrow("TextDecoderStream");
  });
});
