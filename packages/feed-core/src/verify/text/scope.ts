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
  /** The last heading before it. */
  readonly heading: ScopedSentence | undefined;
  readonly endsInColon: boolean;
  /** The header of the table that it is a row of. */
  readonly header: ScopedSentence | undefined;
  /** How many list items or rows it introduces. */
  items: number;
}

const NONE: ReadonlySet<string> = new Set();
const SOURCE_LINE = /^[\s*_(—-]{0,40}(?:[^\s\d\uE000]{1,12}(?: [a-z]{1,10}){0,2}[:：][\s*_]*)?\uE000[\uE000\s,;.*_)]*$/;
const ENDS_IN_COLON = /[:：][\s*_\uE000]*$/;

/** What was read before a piece of an answer. */
export interface Before {
  readonly last: ScopedSentence | undefined;
  /** The piece goes on in the line of `last`. */
  readonly isSameLine: boolean;
}

/** Works out which citations cover each statement. `scopeOf` gives the evidence that some citations stand for. */
export function assignScopes(
  sentences: readonly Sentence[],
  masked: string,
  scopeOf: (marks: Sentence["marks"]) => ReadonlySet<string>,
  before: Before,
): ScopedSentence[] {
  const scoped = outline(sentences, masked, scopeOf, before);
  shareWithinLines(scoped, masked, before.last);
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
  scopeOf: (marks: Sentence["marks"]) => ReadonlySet<string>,
  before: Before,
): ScopedSentence[] {
  const scoped: ScopedSentence[] = [];
  const continued = before.isSameLine ? sentences[0]?.line : undefined;
  for (const sentence of sentences) {
    const last = scoped.at(-1) ?? before.last;
    const { start, end } = sentence;
    const line = sentence.line === continued && before.last ? before.last.line : sentence.line;
    // "Passage 3 does not say" names a source and cites nothing.
    const marks = sentence.marks.filter(({ ids }) => ids.length > 0);
    const leadIn = last && leadInOf(line, last);
    // In a stream, a header is read before the rule under it, so it is known by being a table's first row.
    const isInTable =
      line.kind === "row" && (last?.line.kind === "header" || (last?.line.kind === "row" && !line.apart));
    const continues = last && (line === last.line || !line.apart || isListed(line));
    scoped.push({
      start,
      end,
      line,
      marks,
      ids: marks.length > 0 ? scopeOf(marks) : NONE,
      firm: marks.length > 0,
      block: (last?.block ?? 0) + (continues ? 0 : 1),
      leadIn,
      heading: line.kind === "heading" ? undefined : last?.line.kind === "heading" ? last : last?.heading,
      header: isInTable ? (last.header ?? last) : undefined,
      endsInColon: ENDS_IN_COLON.test(masked.slice(Math.max(start, end - 60), end)),
      items: 0,
    });
    const isItem = line !== last?.line && (line.kind === "item" || isInTable);
    if (leadIn && isItem && scoped.length > 1) leadIn.items++;
  }
  return scoped;
}

function isListed(line: Line): boolean {
  return line.kind !== "paragraph" && line.kind !== "heading";
}

function leadInOf(line: Line, last: ScopedSentence): ScopedSentence | undefined {
  if (line === last.line) return last.leadIn;
  const introduces = last.endsInColon;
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
function shareWithinLines(scoped: readonly ScopedSentence[], masked: string, before: ScopedSentence | undefined): void {
  let giver: ScopedSentence | undefined;
  for (const sentence of scoped.toReversed()) {
    if (sentence.marks.length > 0) giver = sentence;
    else if (giver?.line === sentence.line)
      Object.assign(sentence, { ids: giver.ids, firm: closesLine(giver, masked) });
  }
  for (const [index, sentence] of scoped.entries()) {
    const last = scoped[index - 1] ?? before;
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
