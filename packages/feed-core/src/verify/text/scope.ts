import { flatMap } from "@cip-feed/text";
import type { Line } from "./layout.js";
import type { Sentence } from "./statements.js";

/** A statement in its surroundings: the citations that cover it, and the text that introduces it. */
export interface ScopedSentence extends Sentence {
  /** Evidence ids: its own, or else those of its paragraph, lead-in or source line. */
  ids: ReadonlySet<string>;
  /** The ids were plainly meant for this statement, and are not merely those of a neighbour. */
  firm: boolean;
  /** Counts the paragraphs; a list or table is one with its lead-in. */
  readonly block: number;
  readonly leadIn: ScopedSentence | undefined;
  /** The header of the table that it is a row of. */
  readonly header: ScopedSentence | undefined;
  /** How many list items or rows it introduces. */
  items: number;
}

const NONE: ReadonlySet<string> = new Set();
const SOURCE_LINE = /^[\s*_(—-]{0,40}(?:[^\s\d\uE000]{1,12}(?: [a-z]{1,10}){0,2}[:：][\s*_]*)?\uE000[\uE000\s,;.*_)]*$/;
const ENDS_IN_COLON = /[:：][\s*_\uE000]*$/;

/** Works out which citations cover each statement. `expand` turns a cited id into the evidence that it stands for. */
export function assignScopes(
  sentences: readonly Sentence[],
  masked: string,
  expand: (id: string) => readonly string[],
): ScopedSentence[] {
  const scoped = outline(sentences, masked, expand);
  shareWithinLines(scoped, masked);
  applySourceLines(scoped, masked);
  for (const sentence of scoped) {
    const giver = [sentence.header, sentence.leadIn].find((above) => above && above.ids.size > 0);
    if (giver && sentence.ids.size === 0) Object.assign(sentence, { ids: giver.ids, firm: giver.firm });
  }
  return scoped;
}

function outline(
  sentences: readonly Sentence[],
  masked: string,
  expand: (id: string) => readonly string[],
): ScopedSentence[] {
  const scoped: ScopedSentence[] = [];
  for (const sentence of sentences) {
    const last = scoped.at(-1);
    const { start, end, line, marks } = sentence;
    const ids = marks.length > 0 ? new Set(flatMap(marks, (mark) => flatMap(mark.ids, expand))) : NONE;
    const leadIn = last && leadInOf(line, last, masked);
    const header = line.kind === "row" ? (last?.line.kind === "header" ? last : last?.header) : undefined;
    const continues = last && (line === last.line || !line.apart || isListed(line));
    const block = (last?.block ?? 0) + (continues ? 0 : 1);
    scoped.push({ start, end, line, marks, ids, firm: marks.length > 0, block, leadIn, header, items: 0 });
    if (leadIn && line !== last?.line && (line.kind === "item" || line.kind === "row")) leadIn.items++;
  }
  return scoped;
}

function isListed(line: Line): boolean {
  return line.kind !== "paragraph" && line.kind !== "heading";
}

function leadInOf(line: Line, last: ScopedSentence, masked: string): ScopedSentence | undefined {
  if (line === last.line) return last.leadIn;
  const introduces = ENDS_IN_COLON.test(masked.slice(Math.max(last.start, last.end - 60), last.end));
  if (line.kind === "heading") return introduces ? last : last.leadIn?.leadIn;
  if (line.kind === "paragraph") {
    if (introduces || last.line.kind === "heading") return last;
    return line.apart ? undefined : last.leadIn;
  }
  let above: ScopedSentence | undefined = last;
  while (above && isListed(above.line) && above.line.indent >= line.indent) above = above.leadIn;
  return above;
}

// A citation covers the uncited sentences before it in its paragraph, and failing that those after it.
function shareWithinLines(scoped: readonly ScopedSentence[], masked: string): void {
  let giver: ScopedSentence | undefined;
  for (const sentence of scoped.toReversed()) {
    if (sentence.marks.length > 0) giver = sentence;
    else if (giver?.line === sentence.line)
      Object.assign(sentence, { ids: giver.ids, firm: closesLine(giver, masked) });
  }
  for (const [index, sentence] of scoped.entries()) {
    const last = scoped[index - 1];
    if (last?.line === sentence.line && sentence.ids.size === 0) sentence.ids = last.ids;
  }
}

function closesLine(sentence: ScopedSentence, masked: string): boolean {
  const start = sentence.marks[0]?.start ?? 0;
  return sentence.end === sentence.line.end && /[.!?。]\W{0,3}$/.test(masked.slice(Math.max(0, start - 4), start));
}

// "Source: [E005]" on a line of its own covers the block above it.
function applySourceLines(scoped: readonly ScopedSentence[], masked: string): void {
  let source: ScopedSentence | undefined;
  let block: number | undefined;
  for (const sentence of scoped.toReversed()) {
    const alone = sentence.line.kind === "paragraph" && sentence.start === sentence.line.start;
    if (alone && sentence.marks.length > 0 && SOURCE_LINE.test(masked.slice(sentence.start, sentence.end))) {
      [source, block] = [sentence, undefined];
      continue;
    }
    block ??= sentence.block;
    if (source && sentence.block === block && sentence.ids.size === 0) {
      Object.assign(sentence, { ids: source.ids, firm: true });
    }
  }
}
