import type { LanguageModelMiddleware } from "ai";
import * as six from "ai";
import { MockLanguageModelV3 } from "ai/test";
import * as seven from "ai-7";
import { MockLanguageModelV4 } from "ai-7/test";

export type CallOptions = Parameters<MockLanguageModelV3["doGenerate"]>[0];
type Content = Awaited<ReturnType<MockLanguageModelV3["doGenerate"]>>["content"][number];

/** What the model says at one step. A function reads the call first. */
export type Said = string | Content | readonly (string | Content)[];
export type Step = Said | ((call: CallOptions) => Said);

const USAGE = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

let calls = 0;
export const toolCall = (toolName: string, input: unknown = {}): Content => ({
  type: "tool-call",
  toolCallId: `call-${++calls}`,
  toolName,
  input: JSON.stringify(input),
});

function partsOf(part: Content, id: string, chunk: number) {
  if (part.type !== "text" && part.type !== "reasoning") return [part];
  const deltas = part.text.match(new RegExp(`.{1,${chunk}}`, "gs")) ?? [];
  return [
    { type: `${part.type}-start`, id },
    ...deltas.map((delta) => ({ type: `${part.type}-delta`, id, delta, providerMetadata: part.providerMetadata })),
    { type: `${part.type}-end`, id },
  ];
}

/** Both majors of the SDK, each in both of its modes. They are used alike, so version 6 lends its types. */
export const SDKS = [
  ["ai 6", six, MockLanguageModelV3],
  ["ai 7", seven as unknown as typeof six, MockLanguageModelV4 as unknown as typeof MockLanguageModelV3],
].flatMap((row) => {
  const [version, ai, Mock] = row as [string, typeof six, typeof MockLanguageModelV3];
  return (["generateText", "streamText"] as const).map((mode) => {
    function scripted(
      steps: readonly Step[],
      middleware: LanguageModelMiddleware | LanguageModelMiddleware[] = [],
      { ending = "stop", chunk = 3, extra = {} } = {},
    ) {
      const seen: CallOptions[] = [];
      const next = (call: CallOptions) => {
        const step = steps[seen.push(call) - 1];
        if (step === undefined) throw new Error("down");
        const content = [typeof step === "function" ? step(call) : step]
          .flat()
          .map((part): Content => (typeof part === "string" ? { type: "text", text: part } : part));
        const calls = content.some((part) => part.type === "tool-call" && !part.providerExecuted);
        return { content, finishReason: { unified: (calls ? "tool-calls" : ending) as "stop", raw: "" }, usage: USAGE };
      };
      const model = new Mock({
        doGenerate: async (call) => ({ ...next(call), warnings: [], ...extra }),
        async doStream(call) {
          const { content, ...end } = next(call);
          const parts = [
            ...content.flatMap((part, at): object[] => partsOf(part, `${at}`, chunk)),
            { type: "finish", ...end },
          ];
          const stream = ai.simulateReadableStream({ chunks: parts, initialDelayInMs: null, chunkDelayInMs: null });
          return { stream: stream as never };
        },
      });
      return { model: ai.wrapLanguageModel({ model, middleware }), seen };
    }

    async function ask(options: Parameters<typeof six.generateText>[0]) {
      const settings = { stopWhen: ai.stepCountIs(6), maxRetries: 0, ...options };
      const result =
        mode === "generateText"
          ? await ai.generateText(settings)
          : ai.streamText({ ...settings, onError() {} } as Parameters<typeof six.streamText>[0]);
      const steps = await result.steps;
      const messages = await ("responseMessages" in result
        ? result.responseMessages
        : (await result.response).messages);
      return {
        steps,
        text: await result.text,
        messages: messages as six.ModelMessage[],
        metadata: (await result.providerMetadata)?.cipFeed,
        output: async () => (await result.output) as unknown,
      };
    }
    return { name: `${mode} of ${version}`, ai, mode, scripted, ask };
  });
});
