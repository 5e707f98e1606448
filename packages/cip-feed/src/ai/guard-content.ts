import type { Guard, GuardOptions } from "@cip/core";
import { ENDINGS } from "./endings.js";
import type { Content, GenerateResult } from "./sdk-types.js";

/** A whole reply with its text checked. After a halt the rest is dropped, tool calls included. */
export async function guardContent(
  result: GenerateResult,
  guard: Guard,
  options: GuardOptions,
): Promise<GenerateResult> {
  const content: Content[] = [];
  // The provider's raw body holds the text as it was before the checks.
  const response = result.response && { ...result.response, body: undefined };
  for (const part of joinTexts(result.content)) {
    if (part.type !== "text") {
      content.push(part);
      continue;
    }
    const checked = await guard.check(part.text, options);
    content.push({ ...part, text: checked.content });
    if (checked.halted) return { ...result, content, response, finishReason: ENDINGS.halted.finishReason };
  }
  return { ...result, content, response };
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
    if (copy.type !== "source") open = copy.type === "text" ? copy : undefined;
    joined.push(copy);
  }
  return joined;
}
