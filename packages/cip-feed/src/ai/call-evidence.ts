import { EvidenceSession, type EvidenceSessionOptions, type Source } from "@feed/core";
import { evidenceRules } from "../grounded/evidence-rules.js";
import { textOfBase64 } from "./base64.js";
import { type DataLink, dataLinkOf } from "./data-tools.js";
import { isOfDataTool, partsOf, questionOf, replay, type ToolResultPart, valueOfResult } from "./history.js";
import { type CallOptions, NAMESPACE, type Prompt } from "./sdk-types.js";

/** What the evidence of a call depends on, besides the call. */
export type EvidenceSettings = Pick<EvidenceSessionOptions, "sources" | "grounding" | "now" | "timeZone" | "locale">;

/** What one model call is held to, and the call with whatever the model must be told of that. */
export interface CallEvidence {
  readonly session: EvidenceSession;
  readonly question: string;
  /** The app's system messages. A figure in them is no claim about the data. */
  readonly ownTexts: readonly string[];
  readonly params: CallOptions;
}

const TEXT_FILE = /^text\/(?:plain|markdown)\b/;

/** Gathers the evidence from the call itself, so that nothing is kept between steps or turns. */
export async function evidenceOfCall(params: CallOptions, settings: EvidenceSettings): Promise<CallEvidence> {
  const { prompt, abortSignal: signal } = params;
  const { sources = [], grounding = "strict", now, timeZone, locale } = settings;
  const question = questionOf(prompt);
  const link = linkOf(params);
  const { session, opening } = (await link?.open()) ?? {
    session: await EvidenceSession.open({ now, timeZone, locale, signal, maxResultCharacters: Infinity }),
  };
  const lines = await replay(prompt, session, { dataTools: link?.names ?? [], signal });
  // These come last, since the data tools know nothing of them and must arrive at the same ids.
  const passages = sources.length > 0 && `The documents:\n${session.addSources(sources, question)}`;
  const files = attachedTexts(prompt);
  if (files.length > 0) session.addSources(files, question);

  const ownTexts = prompt.flatMap((message) => (message.role === "system" ? message.content : []));
  if (!link && !passages) return { session, question, ownTexts, params };
  const offered = link?.names.filter((name) => params.tools?.some((tool) => tool.name === name));
  const rules = evidenceRules({ grounding, tools: offered ?? [] });
  const data = [opening, passages].filter(Boolean).join("\n\n");
  const shown = withInstructions(withLines(prompt, lines, link), rules, data);
  const tools = params.tools?.map((tool) =>
    tool.type === "function"
      ? { ...tool, inputSchema: dataLinkOf(tool.inputSchema)?.bareSchema ?? tool.inputSchema }
      : tool,
  );
  return { session, question, ownTexts, params: { ...params, prompt: shown, tools } };
}

/** A step on which the app offers no tools still has their results. */
function linkOf({ tools = [], prompt }: CallOptions): DataLink | undefined {
  const schemas = tools.flatMap((tool) => (tool.type === "function" ? tool.inputSchema : []));
  const outputs = prompt.flatMap(partsOf).flatMap((part) => (part.type === "tool-result" ? part.output : []));
  return [...schemas, ...outputs.reverse()].map(dataLinkOf).find(Boolean);
}

function attachedTexts(prompt: Prompt): Source[] {
  const parts = prompt.flatMap((message) => (message.role === "user" ? message.content : []));
  return parts.flatMap((part) => {
    const text = part.type === "file" && TEXT_FILE.test(part.mediaType) ? textOfFile(part.data) : undefined;
    return text ? { text, title: part.type === "file" ? part.filename : undefined } : [];
  });
}

/** Bytes or base64. Version 7 wraps them, or a text, in an object. A URL is left to the provider. */
function textOfFile(data: unknown): string | undefined {
  if (data instanceof Uint8Array) return new TextDecoder().decode(data);
  if (typeof data === "string") return textOfBase64(data);
  const wrapped = data as { readonly text?: string; readonly data?: unknown } | undefined;
  return wrapped && (wrapped.text ?? textOfFile(wrapped.data));
}

/** A data tool's result is shown as it is now. The app's own stays, with its blocks after it. */
function withLines(prompt: Prompt, lines: ReadonlyMap<ToolResultPart, string>, link: DataLink | undefined): Prompt {
  return prompt.map((message) => {
    if (message.role !== "tool") return message;
    const content = message.content.map((part) => {
      const own = part.type === "tool-result" ? lines.get(part) : undefined;
      if (part.type !== "tool-result" || own === undefined) return part;
      const { output } = part;
      const text = `As evidence:\n${own}`;
      if (output.type === "content") {
        return { ...part, output: { ...output, value: [...output.value, { type: "text" as const, text }] } };
      }
      const given = valueOfResult(part);
      const value = isOfDataTool(part, link?.names)
        ? own
        : `${typeof given === "string" ? given : JSON.stringify(given)}\n\n${text}`;
      return { ...part, output: { ...output, type: "text" as const, value } };
    });
    return { ...message, content };
  });
}

/** The rules follow the app's own, and the data stands before the chat, where vendors can cache it. */
function withInstructions(prompt: Prompt, rules: string, data: string): Prompt {
  const start = prompt.findIndex(({ role }) => role !== "system");
  const text = `<data>\n${data}\n</data>`;
  return prompt.toSpliced(
    start < 0 ? prompt.length : start,
    0,
    { role: "system", content: rules },
    { role: "user", content: [{ type: "text", text }], providerOptions: { [NAMESPACE]: { isData: true } } },
  );
}
