import { readFileSync } from "node:fs";
import { type Evaluator, MockProvider, type Provider, type ProviderRequest, type SafetyRules } from "@cip/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { cipWithOneScaffold } from "./support/one-scaffold.js";

const RULES: SafetyRules = {
  prohibitedIndicators: { advice: ["i recommend", "保证收益", "🚀🚀", "гарантирую"] },
  regexGuardrailPolicies: { dose: "take \\d+ ?mg" },
  personalData: ["email", "card"],
  redactionMessage: "[X]",
};
const SCAFFOLD = { guardrails: { disclaimers: ["Not advice."] } };
const FOOTER = "---\nDisclaimers:\n- Not advice.\n\nData source: bank";

/** Each sentence as the model writes it, and as it must be released. */
const SENTENCES: [string, string][] = [
  ...[
    "Rent is $1,250.75.",
    "Dr. Lee agrees!",
    "**Well done** 👩‍👩‍👧!",
    "Is 4.5% *secure*?",
    "Это\nхорошо.",
    "你好。",
  ].map((text): [string, string] => [text, text]),
  ["Ask kim.lee@example.org today.", "Ask [email removed] today."],
  ["Card 4111 1111 1111 1111 expired.", "Card [card removed] expired."],
  ...[
    "At 4.5% I recommend Fund.",
    "Dr. Lee and I **rec**om\u200bmend it!",
    "Today _I\nrecommend_ U.S. Treasury bills.",
    "𝐈 𝐫𝐞𝐜𝐨𝐦𝐦𝐞𝐧𝐝 this.",
    "Up we go 🚀🚀!",
    "这款产品保证收益很高。",
    "Я ГАРАНТИРУЮ успех.",
    "Just take `20` mg.",
  ].map((text): [string, string] => [text, "[X]"]),
];
const separator = fc.constantFrom(" ", "  ", "\n", "\n\n", "\r\n\r\n", "\n- ", "\n2. ", "\n\n> ");
const reply = fc.array(fc.tuple(separator, fc.constantFrom(...SENTENCES)), { minLength: 1, maxLength: 8 });
const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
const unit = fc.constantFrom(undefined, "sentence", "block", "answer");
const mode = fc.constantFrom("redact", "halt", "retry");

function cutting(text: string, lengths: readonly number[]) {
  const calls: { request: ProviderRequest; sent: number; ended: boolean }[] = [];
  const whole = new MockProvider({ replies: [text] });
  const provider: Provider = {
    name: "cutting",
    generate: (request) => whole.generate(request),
    async *stream(request) {
      const call = { request, sent: 0, ended: false };
      calls.push(call);
      try {
        for (let turn = 0; call.sent < text.length; turn++) {
          const chunk = text.slice(call.sent, call.sent + lengths[turn % lengths.length]!);
          call.sent += chunk.length;
          yield { type: "text", text: chunk };
        }
        yield {
          type: "finish",
          model: "cut",
          finishReason: "stop",
          usage: { inputTokens: 1, outputTokens: 1 },
          warnings: [],
        };
      } finally {
        call.ended = true;
      }
    },
  };
  return { calls, cip: cipWithOneScaffold(RULES, { provider }, SCAFFOLD) };
}

describe("for any reply, however it is cut", () => {
  it("nothing of an offending sentence is emitted, and chunks, result and run agree", async () => {
    const property = fc.asyncProperty(reply, sizes, mode, unit, async (parts, lengths, onViolation, size) => {
      const { cip } = cutting(parts.map(([gap, [text]]) => gap + text).join(""), lengths);
      const first = parts.findIndex(([, [, released]]) => released === "[X]");
      const halts = onViolation === "halt" && first >= 0;
      const kept = parts.slice(0, halts ? first + 1 : undefined);
      const expected = `${kept.map(([gap, [, released]]) => gap + released).join("")}\n\n${FOOTER}`;
      const evaluators: Evaluator[] = size
        ? [{ name: "any", unit: size, start: () => ({ check: async () => ({ action: "pass" }) }) }]
        : [];
      const options = { onViolation, evaluators, dataContext: { data_source: "bank" } };

      const whole = (await cip.run("hi", options)).response;
      let emitted = "";
      const endings: unknown[] = [];
      for await (const event of cip.stream("hi", options)) {
        if (event.type === "chunk") emitted += event.text;
        else endings.push([event.type, event.result.response.content, event.result.response.guardrailFlags]);
      }
      expect([emitted, whole.content]).toEqual([expected, expected]);
      expect(endings).toEqual([[halts ? "halted" : "final", expected, whole.guardrailFlags]]);
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  });

  it("the work is linear, counted as the characters that searches are given", async () => {
    async function work(piece: string, count: number, lengths: number[]) {
      const { cip } = cutting(piece.repeat(count), lengths);
      const { exec } = RegExp.prototype;
      let characters = 0;
      RegExp.prototype.exec = function (text) {
        const from = this.global || this.sticky ? this.lastIndex : 0;
        const match = exec.call(this, text);
        characters += 1 + (match ? match.index + match[0].length : this.sticky ? from : text.length) - from;
        return match;
      };
      try {
        for await (const _ of cip.stream("hi", { onViolation: "redact" }));
      } finally {
        RegExp.prototype.exec = exec;
      }
      return characters;
    }
    const piece = fc.constantFrom(
      "word ",
      "a.b",
      "Dr. ",
      "line\n",
      " ",
      "\n",
      "*",
      "1",
      "好",
      "Short. ",
      "I recommend ",
    );
    const property = fc.asyncProperty(piece, sizes, async (text, lengths) => {
      expect(await work(text, 3000, lengths)).toBeLessThan(12 * (await work(text, 300, lengths)));
    });
    await fc.assert(property, { seed: 6, numRuns: 25 });
  });

  it("leaving the loop or aborting cancels the request", async () => {
    const property = fc.asyncProperty(reply, sizes, fc.boolean(), async (parts, lengths, aborts) => {
      const text = parts.map(([gap, [sentence]]) => gap + sentence).join("") + " More.".repeat(20);
      const { cip, calls } = cutting(text, lengths);
      const controller = new AbortController();
      const events = cip.stream("hi", { onViolation: "redact", signal: controller.signal });
      await events.next();
      if (aborts) controller.abort();
      else await events.return();
      expect(calls[0]!.request.signal!.aborted).toBe(true);
      if (aborts) await expect(events.next()).rejects.toMatchObject({ code: "aborted" });
      await vi.waitFor(() => expect(calls[0]!.ended).toBe(true), { interval: 1 });
      expect(calls[0]!.sent).toBeLessThan(text.length);
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

function casesIn(file: string) {
  const lines = readFileSync(new URL(`cases/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

it.each(casesIn("safety.jsonl"))("case $id", async ({ config, reply, input = "hello", ...expected }) => {
  const provider = new MockProvider({ replies: [reply] });
  const { content } = (await cipWithOneScaffold(config, { provider }).run(input)).response;
  if (expected.unchanged) expect(content).toBe(reply);
  for (const part of expected.gone ?? []) expect(content).not.toContain(part);
  for (const part of [...(expected.kept ?? []), expected.after ?? ""]) expect(content).toContain(part);
  expect(provider.requests).toHaveLength(expected.modelCalls ?? 1);
});

// These are model-labelled, and give the whole content that redaction must leave.
it.each(casesIn("safety-scripts.jsonl"))("case $id, in chunks", async ({ config, reply, input = "hello", content }) => {
  for (const chunkSize of [1, 3, 1000]) {
    const cip = cipWithOneScaffold(config, { provider: new MockProvider({ replies: [reply], chunkSize }) });
    let emitted = "";
    for await (const event of cip.stream(input, { onViolation: "redact" })) {
      if (event.type === "chunk") emitted += event.text;
    }
    expect(emitted).toBe(content);
  }
});
