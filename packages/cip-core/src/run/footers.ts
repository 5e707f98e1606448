import { fold, splitSentences } from "@cip-feed/text";
import type { Messages } from "../domain/messages.js";
import { Review } from "../safety/gate/review.js";
import { MarkupFilter } from "../safety/markup/markup-filter.js";
import type { GuardrailFlag } from "../safety/response.js";
import type { Task } from "./job.js";

const FINAL_STOP = /[.!。]$/;
/** Marks that would make a link, a tag, code or emphasis. An underscore inside a word makes none. */
const MARKDOWN = /[\\`*[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** The disclaimers that a reader does not find in the answer, each once. */
export function missingDisclaimers(disclaimers: readonly string[], answer: string): string[] {
  const absent = [...new Set(disclaimers)].filter((disclaimer) => !answer.includes(disclaimer));
  if (absent.length === 0) return absent;
  const lowerCase = answer.toLowerCase();
  let folded: string | undefined;
  return absent.filter((disclaimer) => {
    // Folding a long answer is dear, and one missing word settles it.
    if (
      disclaimer
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.some((word) => !lowerCase.includes(word))
    )
      return true;
    folded ??= fold(answer);
    return !folded.includes(fold(disclaimer).replace(FINAL_STOP, ""));
  });
}

export function disclaimerFooter(missing: readonly string[], { disclaimerLabel }: Messages): string {
  if (missing.length === 0) return "";
  return [label(disclaimerLabel), ...missing.map((text) => `- ${text.trim()}`)].join("\n");
}

/** Names the data's source. That text comes from data, so it stays text and meets the rules. */
export function sourceFooter({ data, texts, rules }: Task): { text: string; flags: GuardrailFlag[] } {
  const [source, note] = ["data_source", "data_source_note"].map((key) => oneLine(data.field(key)));
  if (!source) return { text: "", flags: [] };
  const review = new Review({ rules, messages: texts, onViolation: "redact" });
  const checked = (line: string): string =>
    splitSentences(line, rules.unfinished)
      .map(({ gap, marker, text }) => gap + marker + (review.screen(text, 0) ?? review.redaction()))
      .join("")
      .trim();
  const parts = [label(texts.dataSourceLabel), checked(source), note && `(${checked(note)})`];
  return { text: parts.filter(Boolean).join(" "), flags: review.flags.map(({ span: _span, ...flag }) => flag) };
}

function label(text: string): string {
  return text === "" || /[:：]/.test(text) ? text.trim() : `${text.trim()}:`;
}

function oneLine(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return new MarkupFilter()
    .push(String(value).replace(/[\s\p{Cc}]+/gu, " "))
    .trim()
    .replace(MARKDOWN, "\\$&");
}
