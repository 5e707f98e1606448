import { findFences } from "@cip-feed/text";
import type { Span } from "../report.js";

/** Stands in for each character of a citation, so that offsets stay those of the answer. */
export const CITATION = "\uE000";
/** Stands in for each character of inline code or a URL. */
const OPAQUE = "\uE001";

export type Range = Pick<Span, "start" | "end">;

const INLINE_CODE = /``[^`\n][^\n]{0,500}?``|`[^`\n]{1,500}`/g;
const CITATION_AS_CODE = /^`\[?[EC]\d{1,4}(?:[\][,; –-]{1,3}[EC]\d{1,4})*\]?`$/;
const ADDRESS =
  /(?:https?:\/\/|www\.)[^\s<>()[\]|"\uE000\u3000-\u9fff\uff00-\uffef]*[\w/=#]|(?<=\])\((?:\.{0,2}\/|#|mailto:)[^\s()]{1,300}\)|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}|&#\d{1,6};|<\/?(?:h[1-6]|br|sup|sub) ?\/?>/g;

/** Overwrites ranges, which are in order and apart, with `filler`. */
export function fill(text: string, ranges: readonly Range[], filler: string): string {
  let filled = "";
  let at = 0;
  for (const { start, end } of ranges) {
    filled += text.slice(at, start) + filler.repeat(end - start);
    at = end;
  }
  return filled + text.slice(at);
}

/** Blanks fences and hides inline code. */
export function maskCode(text: string): string {
  return maskInlineCode(
    fill(
      text,
      findFences(text, "nested").filter(({ closed }) => closed),
      "\n",
    ),
  );
}

/** Hides inline code, in which `rows[E1]` is no citation. A citation that is only set as code stays. */
export function maskInlineCode(text: string): string {
  if (!text.includes("`")) return text;
  return fill(
    text,
    spansOf(text, INLINE_CODE).filter((span) => !CITATION_AS_CODE.test(span.text)),
    OPAQUE,
  );
}

/** Hides URLs, mail addresses and the few HTML tags that turn up in Markdown. */
export function maskAddresses(text: string): string {
  return /:\/\/|www\.|\]\(|[@<&]/.test(text) ? fill(text, spansOf(text, ADDRESS), OPAQUE) : text;
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    text: match[0],
  }));
}
