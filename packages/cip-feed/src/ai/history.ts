import { type EvidenceSession, FeedError } from "@feed/core";
import type { ModelMessage } from "ai";
import type { Prompt } from "./sdk-types.js";

/** A message as a tool gets it, or as a middleware does. */
type Message = ModelMessage | Prompt[number];
type Part = Exclude<Message["content"], string>[number];
export type ToolResultPart = Extract<Part, { type: "tool-result" }>;

/** A tool's result with what led to it. */
interface Step {
  readonly part: ToolResultPart;
  readonly input: unknown;
  readonly question: string;
  readonly isOfThisTurn: boolean;
}

/** Each data tool's call is made again at every step, so of earlier turns only the newest few are. */
const MOST_EARLIER_CALLS = 12;
const NO_LONGER_EVIDENCE = "This result is no longer evidence. Make the call again if you need it.";
const ISO_DATE = /^\d{4}-\d\d(?:-\d\d)?$/;

export function partsOf({ content }: Message): readonly Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function wordsOf(message: Message): string {
  return partsOf(message)
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join("\n");
}

/** What the person said last. */
export function questionOf(messages: readonly Message[]): string {
  const last = messages.findLast(({ role }) => role === "user");
  return last ? wordsOf(last) : "";
}

export function isOfDataTool({ toolName, output }: ToolResultPart, dataTools: readonly string[] = []): boolean {
  return output.type === "text" && dataTools.includes(toolName);
}

/** What a tool gave. An error or a refusal is nothing. */
export function valueOfResult({ output }: ToolResultPart): unknown {
  if (output.type === "text" || output.type === "json") return output.value;
  if (output.type !== "content") return undefined;
  return output.value.flatMap((item) => (item.type === "text" ? item.text : [])).join("\n\n");
}

/**
 * Makes evidence of the tool results in a chat, and gives the lines of each. A call of one of `dataTools` is made again,
 * since the data may have changed, and keeps its ids if the result is the same. The tools and the
 * middleware both start from here, which is why they agree on every id.
 */
export async function replay(
  messages: readonly Message[],
  session: EvidenceSession,
  { dataTools, signal }: { readonly dataTools: readonly string[]; readonly signal: AbortSignal | undefined },
): Promise<Map<ToolResultPart, string>> {
  const steps = stepsOf(messages).filter(({ part }) => valueOfResult(part) !== undefined);
  const isOfData = ({ part }: Step): boolean => isOfDataTool(part, dataTools);
  const ofData = steps.filter(isOfData);
  for (const { part } of ofData) session.reserveIds(String(valueOfResult(part)));
  const tooOld = new Set(ofData.filter(({ isOfThisTurn }) => !isOfThisTurn).slice(0, -MOST_EARLIER_CALLS));

  const linesOf = async (step: Step): Promise<string> => {
    const { part, input, question } = step;
    const value = valueOfResult(part);
    if (!isOfData(step)) return addOwnResult(session, part.toolName, input, value);
    const tool = session.tools.find(({ name }) => name === part.toolName);
    const earlierText = String(value);
    if (!tool || !earlierText.startsWith("[E")) return earlierText;
    return tooOld.has(step) ? NO_LONGER_EVIDENCE : tool.run(input, { question, earlierText, signal });
  };
  return new Map(await Promise.all(steps.map(async (step) => [step.part, await linesOf(step)] as const)));
}

/** Makes evidence of what the app's tool gave. The dates that it was asked about say which period that covers. */
export async function addOwnResult(
  session: EvidenceSession,
  tool: string,
  input: unknown,
  value: unknown,
): Promise<string> {
  const dates = Object.entries(input ?? {}).filter(([, each]) => typeof each === "string" && ISO_DATE.test(each));
  const fields = typeof value === "number" ? { [tool]: value } : value;
  const isPlain = typeof fields === "object" && fields !== null && Object.getPrototypeOf(fields) === Object.prototype;
  try {
    return await session.addToolResult(tool, input, isPlain ? { ...Object.fromEntries(dates), ...fields } : value);
  } catch (error) {
    // The result stays in the history, so a failure here would end the chat for good.
    if (error instanceof FeedError && error.code !== "aborted") return `It cannot be used: ${error.message}`;
    throw error;
  }
}

function stepsOf(messages: readonly Message[]): Step[] {
  const lastQuestion = messages.findLastIndex(({ role }) => role === "user");
  const inputs = new Map<string, unknown>();
  const steps: Step[] = [];
  let question = "";
  for (const [at, message] of messages.entries()) {
    if (message.role === "user") question = wordsOf(message);
    for (const part of partsOf(message)) {
      if (part.type === "tool-call") inputs.set(part.toolCallId, part.input);
      if (part.type !== "tool-result") continue;
      steps.push({ part, input: inputs.get(part.toolCallId), question, isOfThisTurn: at > lastQuestion });
    }
  }
  return steps;
}
