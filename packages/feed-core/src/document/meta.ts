import { type Escape, escapeKey } from "./escapes.js";
import type { FeedContent } from "./model.js";

/** The `META` keys that the format has taken for itself, in the order in which they are written. */
export const META_KEYS = [
  "title",
  "author",
  "created",
  "grounding",
  "summary",
  "recorded_answer",
  "recorded_options",
  "recorded_claims",
  "recorded_gaps",
  "recorded_verifier",
] as const;
export type MetaKey = (typeof META_KEYS)[number];

/** The key of the format's own that `written` names, whatever its case. */
export function metaKeyOf(written: string): MetaKey | undefined {
  return META_KEYS.find((key) => key === written.toLowerCase());
}

/** The `key: value` lines of a document's `META` block. */
export function metaLines(doc: FeedContent, escaped: Escape, unsafe: RegExp): string[] {
  const { title, author, created, grounding, summary, answer } = doc;
  const own: Record<MetaKey, string | undefined> = {
    title,
    author,
    created,
    grounding,
    summary,
    // As JSON the answer keeps its line breaks and outer space, on which a report's offsets depend.
    recorded_answer: answer && JSON.stringify(answer.text),
    recorded_options: answer && JSON.stringify(answer.options),
    recorded_claims: answer && JSON.stringify(answer.claims),
    recorded_gaps: answer?.gaps && JSON.stringify(answer.gaps),
    recorded_verifier: answer?.checkedBy && JSON.stringify(answer.checkedBy),
  };
  const line = (key: string, value: string): string => `${key}: ${escaped(value, unsafe)}`.trimEnd();
  return [
    ...Object.entries(own).flatMap(([key, value]) => (value ? line(key, value) : [])),
    ...Object.entries(doc.metadata).map(([key, value]) => line(escapeKey(key, !!metaKeyOf(key), escaped), value)),
  ];
}
