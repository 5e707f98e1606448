import { type CallCheck, textEndOf } from "./call-check.js";
import { ENDINGS } from "./endings.js";
import { isOwnReply } from "./escalation.js";
import { openOutput } from "./json/json-check.js";
import type { Content, GenerateResult } from "./sdk-types.js";

/** A whole reply with its text checked. After a halt the rest is dropped, tool calls included. */
export async function checkContent(
  { structuredOutputText, ...result }: GenerateResult & { readonly structuredOutputText?: string },
  call: CallCheck,
): Promise<GenerateResult> {
  // Version 7 would parse this text in place of the parts.
  const isSelected = structuredOutputText !== undefined && call.params.responseFormat?.type === "json";
  const parts: Content[] = isSelected
    ? [...result.content.filter(({ type }) => type !== "text"), { type: "text", text: structuredOutputText }]
    : joinTexts(result.content);
  const last = parts.findLast(({ type }) => type !== "source" && type !== "reasoning");
  const content: Content[] = [];
  let { finishReason } = result;
  for (const part of parts) {
    if (part.type === "tool-result") await call.addResult?.(part);
    if (part.type !== "text" || isOwnReply(part)) {
      content.push(part);
      continue;
    }
    const check = openOutput(call);
    const text = (await check.push(part.text)) + (await check.end(part === last ? textEndOf(finishReason) : "paused"));
    content.push({ ...part, text });
    if (!check.halted) continue;
    finishReason = ENDINGS.halted.finishReason;
    break;
  }
  return {
    ...result,
    content,
    finishReason,
    // The provider's raw body holds the text as it was before the checks.
    response: result.response && { ...result.response, body: undefined },
    ...(call.close && { providerMetadata: { ...result.providerMetadata, ...(await call.close()) } }),
  };
}

/** Providers cut a sentence into several parts where it has a citation, so parts in a row are one text. */
function joinTexts(parts: readonly Content[]): Content[] {
  const joined: Content[] = [];
  let open: { text: string } | undefined;
  for (const part of parts) {
    if (part.type === "text" && open) {
      open.text += part.text;
      continue;
    }
    const copy = { ...part };
    if (copy.type !== "source") open = copy.type === "text" && !isOwnReply(copy) ? copy : undefined;
    joined.push(copy);
  }
  return joined;
}
