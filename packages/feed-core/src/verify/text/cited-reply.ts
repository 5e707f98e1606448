import type { FeedContent } from "../../document/model.js";
import { isRecord } from "../../document/shapes.js";
import { FeedError } from "../../errors.js";
import { type SourceNames, sourceNamesOf } from "./source-names.js";

/** A content block, an output item or a message, as an SDK types it. Those without text are passed over. */
export type ReplyPart = { readonly type: string } | { readonly role: string };

/**
 * A reply that has its citations beside its text: Anthropic's `Message`, OpenAI's `Response` or `ChatCompletion`,
 * or a message, a part or a list of parts from one of them.
 */
export type CitedReply =
  | ReplyPart
  | readonly ReplyPart[]
  | { readonly output: readonly ReplyPart[] }
  | { readonly choices: readonly { readonly message: ReplyPart }[] };

type Fields = Readonly<Record<string, unknown>>;

interface TextPart {
  readonly text: string;
  readonly citations: readonly Fields[];
}

const NO_REPLY = "The answer must be a string, or a reply of Anthropic's or OpenAI's SDK that has text.";

/**
 * The text that `verify` checks for a reply: its own, with a mark such as `[Source #2]` at each citation.
 * The offsets of a report index this text. A string is returned as it is.
 *
 * @throws FeedError `invalid_argument` for a reply without text.
 */
export function citedText(reply: string | CitedReply, doc: Pick<FeedContent, "evidence">): string {
  if (typeof reply === "string") return reply;
  const parts = textPartsOf(reply);
  if (parts.every((part) => part === undefined)) throw new FeedError("invalid_argument", NO_REPLY);
  const names = sourceNamesOf(doc.evidence);
  // Anthropic cuts a sentence into blocks at its citations, so only a part of another kind ends a paragraph.
  const texts = parts.map((part) => (part ? (names ? withMarks(part, names) : part.text) : "\n\n"));
  const isText = (part: TextPart | undefined): boolean => part !== undefined;
  return texts.slice(parts.findIndex(isText), parts.findLastIndex(isText) + 1).join("");
}

/** `undefined` stands for a part without text, such as a tool call, and for the end of a message. */
function textPartsOf(value: unknown): (TextPart | undefined)[] {
  if (Array.isArray(value)) return value.flatMap(textPartsOf);
  if (!isRecord(value)) return [undefined];
  const { type, role, text, content, output, choices } = value;
  const listed = value.citations ?? value.annotations;
  const citations = Array.isArray(listed) ? listed.filter(isRecord) : [];
  if (Array.isArray(choices)) return textPartsOf(choices[0]?.message);
  if (type === undefined && Array.isArray(output)) return textPartsOf(output);
  if (role === "assistant" && typeof content === "string") return [{ text: content, citations }];
  if (role === "assistant") return [...textPartsOf(content), undefined];
  if (type !== "text" && type !== "output_text") return [undefined];
  if (typeof text === "string") return [{ text, citations }];
  // A message of OpenAI's Assistants API has its text and annotations one level down.
  return isRecord(text) ? textPartsOf({ type, text: text.value, annotations: text.annotations }) : [undefined];
}

function withMarks({ text, citations }: TextPart, names: SourceNames): string {
  const marks = citations
    .filter(({ type }) => type !== "file_path")
    .map((citation): Fields => Object.assign({}, citation, citation.url_citation, citation.file_citation))
    .map((citation) => ({ ...spanOf(citation, text), mark: markOf(citation, names) }))
    .sort((a, b) => a.end - b.end);
  let marked = "";
  let at = 0;
  for (const { start, end, mark } of marks) {
    marked += `${text.slice(at, Math.max(at, start))} ${mark}`;
    at = end;
  }
  return marked + text.slice(at);
}

/** What a citation's mark replaces: the API's own mark if the text has one, or else nothing, at the end of a word. */
function spanOf(citation: Fields, text: string): { start: number; end: number } {
  const offset = citation.end_index ?? citation.index;
  const last = text.trimEnd().length;
  if (typeof offset !== "number" || offset > last) return { start: last, end: last };
  const own = typeof citation.text === "string" ? citation.text : "";
  if (own && text.endsWith(own, offset)) return { start: offset - own.length, end: offset };
  const end = offset + (/^\S{0,200}?(?=[.,;:!?]?(?:\s|$))/.exec(text.slice(offset, offset + 202))?.[0].length ?? 0);
  return { start: end, end };
}

function markOf(citation: Fields, names: SourceNames): string {
  const { file_id, url, source, filename, document_title, title } = citation;
  const given = [file_id, url, source, filename, document_title, title].filter((name) => typeof name === "string");
  const named = given.map((name) => names.named(name)).find(({ length }) => length > 0) ?? [];
  const index = citation.document_index ?? citation.search_result_index;
  const isAtIndex = typeof index === "number" && (named.length === 0 || named.includes(index + 1));
  const positions = isAtIndex ? [index + 1] : named;
  if (positions.length > 0) return positions.map((position) => `[Source #${position}]`).join("");
  return `[Source: ${(given.at(-1) ?? "unnamed").replace(/[[\]\s]+/g, " ").slice(0, 200)}]`;
}
