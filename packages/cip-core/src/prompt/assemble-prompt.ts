import { codeClosing } from "@cip-feed/text";
import { isDataHandle, splitHandles } from "../domain/data-handles.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { omitPrivateFields } from "../domain/private-fields.js";
import { CipError, type CipWarning } from "../errors.js";
import type { ChatMessage, ProviderMessage } from "../llm/provider.js";
import { resolvePolicy } from "../policy/resolve-policy.js";
import { type CellMask, personalDataMask } from "../safety/data-mask.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { foldName } from "../scaffold/spelling.js";
import { overlayPolicy } from "./overlay-policy.js";
import type { PromptOptions } from "./prompt-options.js";
import { fenced, renderData } from "./render-data.js";
import { systemMessage } from "./system-message.js";

const HANDLE_NOT_READ: CipWarning = {
  code: "data_not_read",
  message: "Prepared data and database tables are read only by GroundedCIP, so the model did not see them.",
};

/** A scaffold and a question, with the settings of a run that concern the prompt. */
export interface PromptRequest extends Omit<PromptOptions, "allowRelaxation"> {
  readonly scaffold: Scaffold;
  readonly userInput: string;
  /** `false` keeps the policy from relaxing anything, whatever the domain allows. */
  readonly allowRelaxation?: boolean;
}

/** What to send to a model, and what its answer must carry. */
export interface AssembledPrompt {
  readonly system: string;
  /** The chat history, then the request with its data. */
  readonly messages: readonly ProviderMessage[];
  /** The disclaimers that are in force under the policy. */
  readonly disclaimers: readonly string[];
  /** The request's data less its private fields. */
  readonly data: unknown;
  readonly warnings: readonly CipWarning[];
}

/** What a grounder adds to a prompt. */
interface GroundedTexts {
  readonly instructions: string;
  readonly dataText: string;
}

/** With a `grounder`, its text stands for the data, which is then not read. */
export function assemblePrompt(
  request: PromptRequest,
  config: DomainConfig,
  grounder?: GroundedTexts,
): AssembledPrompt {
  checkRequirements(request.scaffold, request.dataContext);
  const { policy, warnings } = resolvePolicy(request.policy);
  const compact = policy.compact ?? false;
  const overlaid = overlayPolicy(
    request.scaffold,
    policy,
    config.allowRelaxation !== false && request.allowRelaxation !== false,
  );
  const { plain, handles } = splitHandles(grounder ? undefined : request.dataContext);
  const data = omitPrivateFields(plain, config.privateFields);
  const instructions = [request.instructions, grounder?.instructions].filter(Boolean).join("\n\n");
  const isUnread = handles !== undefined && request.dataText === undefined;
  return {
    system: systemMessage(config.systemPrompt, overlaid.scaffold, compact, instructions),
    messages: [...checkedHistory(request.chatHistory ?? []), userMessage(request, { data, grounder, config, compact })],
    disclaimers: overlaid.scaffold.guardrails.disclaimers,
    data,
    warnings: [...warnings, ...overlaid.warnings, ...(isUnread ? [HANDLE_NOT_READ] : [])],
  };
}

interface MessageSettings {
  readonly data: unknown;
  readonly grounder: GroundedTexts | undefined;
  readonly config: DomainConfig;
  readonly compact: boolean;
}

function userMessage(request: PromptRequest, { data, grounder, config, compact }: MessageSettings): ProviderMessage {
  const { scaffold, userInput, dataText } = request;
  const mask = personalDataMask(config);
  const labelled = (label: string, block: string): string =>
    block && (compact ? `${label}:\n${block}` : `## ${label}\n${block}`);
  const dataLabel = config.dataContextLabel ?? "Data";
  const exported = omitPrivateFields(request.crossDomainContext, config.privateFields);
  const context = labelled("Context from other scaffolds (background, not evidence)", jsonBlock(exported, mask));
  const joined = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");

  if (grounder) {
    // The data goes first, since a vendor can cache only the start of a prompt.
    const stable = labelled(dataLabel, grounder.dataText && fenced(grounder.dataText, ""));
    const content = joined(stable, context, labelled("Question", userInput));
    return { role: "user", content, ...(stable !== "" && { stableLength: stable.length }) };
  }
  const text = typeof dataText === "function" ? dataText({ scaffold, data }) : dataText;
  const block = text === undefined ? jsonBlock(data, mask) : text && fenced(mask(text), "");
  // A code block that the question leaves open would be closed by the data's opening fence, and let the data out.
  const question = userInput + codeClosing(userInput, "strict");
  return { role: "user", content: joined(question, labelled(dataLabel, block), context) };
}

function jsonBlock(value: unknown, mask: CellMask): string {
  const json = value == null ? "{}" : renderData(value, mask);
  return json === "{}" ? "" : fenced(json, "json");
}

function checkedHistory(history: readonly ChatMessage[]): ChatMessage[] {
  return history.map(({ role, content }, at) => {
    if ((role === "user" || role === "assistant") && typeof content === "string") return { role, content };
    throw new CipError(
      "invalid_option",
      `chatHistory[${at}] needs the role "user" or "assistant", and text as its content.`,
    );
  });
}

function checkRequirements({ id, dataRequirements }: Scaffold, data: unknown): void {
  const required = dataRequirements.filter((requirement) => requirement.required).map(({ sourceId }) => sourceId);
  if (required.length === 0 || isDataHandle(data)) return;
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  const entries: [unknown, unknown][] = data instanceof Map ? [...data] : isRecord ? Object.entries(data) : [];
  const given = new Set(entries.filter(([, value]) => value != null).map(([key]) => foldName(String(key))));
  const missing = required.filter((key) => !given.has(foldName(key)));
  if (missing.length === 0) return;
  throw new CipError("missing_data", `The scaffold "${id}" requires these keys in dataContext: ${missing.join(", ")}.`);
}
