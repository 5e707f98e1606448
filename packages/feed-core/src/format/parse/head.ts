import { unescapeText } from "../../document/escapes.js";
import type { Grounding } from "../../document/grounding.js";
import { GROUNDINGS } from "../../document/grounding.js";
import { describeUnknownChoice } from "../../document/inputs.js";
import { type MetaKey, metaKeyOf } from "../../document/meta.js";
import type { FeedContent, RecordedAnswer } from "../../document/model.js";
import { quote } from "../../document/quote.js";
import { isRecordedAnswer } from "../../document/recorded-answer.js";
import { choiceOf, VERSION } from "../../document/vocabulary.js";
import type { Marker } from "./markers.js";
import type { Outline } from "./outline.js";
import { Pairs } from "./pairs.js";
import type { Problems } from "./problems.js";
import type { Syntax } from "./syntax.js";

type Head = Omit<FeedContent, "claims" | "findings" | "evidence" | "sections">;
type OwnLines = Partial<Record<MetaKey, { text: string; offset: number }>>;

/** The places that a document's head is read from. */
export interface HeadSources {
  readonly header: Marker | undefined;
  readonly meta: { readonly body: string; readonly offset: number } | undefined;
  readonly shown: Outline["head"];
}

/** Whether the `DOC` marker says that a part is escaped. */
export function isPartEscaped(header: Marker | undefined, part: "meta" | "findings"): boolean {
  return header?.attributes.escaped?.split(",").includes(part) ?? false;
}

/** Reads the head from `META`, and from the visible title and summary where `META` is silent. */
export function readHead({ header, meta, shown }: HeadSources, syntax: Syntax, problems: Problems): Head {
  const isEscaped = isPartEscaped(header, "meta");
  const { own, metadata } = readMeta(meta, isEscaped, syntax, problems);
  const visible = (text: string): string => (isEscaped || syntax.isHtml ? unescapeText(text) : text);
  const either = (key: "title" | "summary", copy: Outline["head"]["h1"]): string | undefined => {
    const stored = own[key]?.text;
    if (!stored || !copy) return stored || (copy && visible(copy.text));
    // The Python library's page may hold its META as HTML without saying so.
    if (syntax.isHtml && !isEscaped && stored === copy.text) return visible(stored);
    if (stored !== visible(copy.text)) {
      problems.warning(
        "head_mismatch",
        `This differs from the ${key} in META, which is the one that is read.`,
        copy.offset,
      );
    }
    return stored;
  };
  const byline = syntax.isHtml && !isEscaped ? readByline(shown.byline?.text ?? "", own.author?.text) : {};
  return {
    version: readVersion(header, problems),
    grounding: readGrounding(header, own.grounding, problems),
    title: either("title", shown.h1) ?? "",
    author: byline.author ?? own.author?.text,
    created: own.created?.text ?? byline.created,
    summary: either("summary", shown.summary),
    metadata,
    answer: readAnswer(own, problems),
  };
}

function readMeta(
  meta: HeadSources["meta"],
  isEscaped: boolean,
  syntax: Syntax,
  problems: Problems,
): { own: OwnLines; metadata: Record<string, string> } {
  const own: OwnLines = {};
  const others = new Pairs(problems, meta?.offset ?? 0, isEscaped, false);
  syntax.meta(meta?.body ?? "", {
    pair(key: string, value: string, offset: number): void {
      const ownKey = metaKeyOf(key);
      if (!ownKey || own[ownKey]) others.pair(key, value, offset);
      else own[ownKey] = { text: isEscaped ? unescapeText(value) : value, offset: (meta?.offset ?? 0) + offset };
    },
    ignored: (line: string, offset: number): void => others.ignored(line, offset),
  });
  return { own, metadata: others.values };
}

/** The Python library's page has its date only in the line "author · created · grounding: mode". */
function readByline(line: string, storedAuthor: string | undefined): { author?: string; created?: string } {
  const parts = line.split(" · ").filter((part) => !part.startsWith("grounding:"));
  const author = parts.splice(0, storedAuthor?.split(" · ").length ?? 0).join(" · ");
  return { author: unescapeText(author) || undefined, created: unescapeText(parts.join(" · ")) || undefined };
}

function readVersion(header: Marker | undefined, problems: Problems): string {
  const version = header?.attributes.version?.trim() ?? VERSION;
  if (version !== VERSION) {
    problems.error(
      "unknown_version",
      `Unknown version ${quote(version)}. This library reads FEED ${VERSION}.`,
      header?.start ?? 0,
    );
  }
  return version;
}

function readGrounding(header: Marker | undefined, stored: OwnLines["grounding"], problems: Problems): Grounding {
  const marked = header?.attributes.grounding;
  const written = marked === undefined ? stored : { text: marked, offset: header?.start ?? 0 };
  if (!written) return "strict";
  const grounding = choiceOf(GROUNDINGS, written.text);
  if (!grounding) {
    problems.error("unknown_grounding", describeUnknownChoice(GROUNDINGS, written.text, "grounding"), written.offset);
  } else if (stored && choiceOf(GROUNDINGS, stored.text) !== grounding) {
    problems.warning(
      "head_mismatch",
      `The DOC marker says that grounding is ${grounding}, and it decides.`,
      stored.offset,
    );
  }
  return grounding ?? "strict";
}

function readAnswer(own: OwnLines, problems: Problems): RecordedAnswer | undefined {
  const first = own.recorded_answer ?? own.recorded_options ?? own.recorded_claims;
  if (!first) return undefined;
  const answer = {
    text: jsonOf(own.recorded_answer?.text ?? ""),
    options: jsonOf(own.recorded_options?.text ?? "{}"),
    claims: jsonOf(own.recorded_claims?.text ?? "[]"),
    ...(own.recorded_gaps && { gaps: jsonOf(own.recorded_gaps.text) ?? null }),
    ...(own.recorded_verifier && { checkedBy: jsonOf(own.recorded_verifier.text) ?? null }),
  };
  if (isRecordedAnswer(answer)) return answer;
  const message =
    "The recorded answer is damaged. Each recorded_ key of META must hold JSON, as docs/feed-format.md describes.";
  problems.error("invalid_answer", message, first.offset);
  return undefined;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
