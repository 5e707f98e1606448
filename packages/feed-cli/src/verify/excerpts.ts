import type { FeedDocument, Finding } from "@feed/core";
import { oneLine } from "../kit/printable.js";

/** A finding in its line of the answer. The three texts are printable. */
export interface Excerpt {
  readonly finding: Finding;
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

const [BEFORE, MARKED, AFTER] = [60, 80, 40];
const MAX_QUOTATION = 300;

/** Places each finding in its line, in the order of the answer. Long lines are cut to what is near. */
export function excerptsOf(answer: string, findings: readonly Finding[]): Excerpt[] {
  const breaks = /\r\n?|\n|$/g;
  let [line, lineStart, lineEnd] = [0, 0, -1];
  return findings
    .toSorted((a, b) => a.start - b.start)
    .map((finding) => {
      while (lineEnd < Math.min(finding.start, answer.length)) {
        lineStart = breaks.lastIndex;
        lineEnd = breaks.exec(answer)?.index ?? answer.length;
        line++;
      }
      const { start } = finding;
      const end = Math.min(finding.end, lineEnd, start + MARKED);
      const [from, to] = [Math.max(lineStart, start - BEFORE), Math.min(lineEnd, end + AFTER)];
      const shown = (first: number, last: number): string => oneLine(answer.slice(first, last)).replace(/\p{Cs}/gu, "");
      const before = (from > lineStart ? "…" : "") + shown(from, start);
      const after = shown(end, to) + (to < lineEnd ? "…" : "");
      return { finding, line, column: start - lineStart + 1, before, marked: shown(start, end), after };
    });
}

/** What the evidence holds in place of a finding's figure, if it has a value. */
export function expectationOf({ expected, source }: Finding): string | undefined {
  if (expected === undefined) return undefined;
  return oneLine(
    source ? `${source.id} has ${source.field ? `${source.field}: ` : ""}${expected}` : `the evidence has ${expected}`,
  );
}

/** The sentence or table row of a source that a finding rests on, after its place there. */
export function quotationOf({ source }: Finding, doc: FeedDocument): string | undefined {
  const block = source && doc.evidence.find(({ id }) => id === source.id);
  const { passage, measures } = block?.provenance ?? {};
  if (!block || !passage) return undefined;
  const known = passage.id ?? passage.title ?? `source ${passage.source}`;
  const name = passage.page ? `${known}, p. ${passage.page}` : known;
  const { source: _place, section, text, item, scale, ...cells } = block.fields;
  const values = Object.entries(cells).map(([key, value]) => [measures?.[key]?.of, value].filter(Boolean).join(": "));
  const words = text ?? [item, ...values, scale && `in ${scale}`].filter(Boolean).join(" | ");
  return oneLine(`${name}: "${words.length > MAX_QUOTATION ? `${words.slice(0, MAX_QUOTATION)}…` : words}"`);
}
