import { splitSentences } from "@cip-feed/text";

/** A reference's place in the model's text, and the blocks that its value came from. */
export interface Cited {
  readonly start: number;
  readonly end: number;
  readonly ids: readonly string[];
}

/** A citation to put in at an offset of the model's text. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** What a citation goes before: the final stop, and the emphasis that closes after it. */
const ENDING = /(?:(?<![ap]\.m)[.!?。！？:：;]+[*_]*)?\s*$/;
const ENDING_REACH = 40;

/** A citation for each sentence or table cell that has references, without the blocks that it cites already. */
export function citationsFor(answer: string, references: readonly Cited[]): Insertion[] {
  const masked = withoutFormulas(answer, references);
  const insertions: Insertion[] = [];
  let next = 0;
  for (const { start, end } of placesOf(masked)) {
    const ids = new Set<string>();
    for (; (references[next]?.start ?? end) < end; next++) for (const id of references[next]?.ids ?? []) ids.add(id);
    const text = masked.slice(start, end);
    for (const id of text.match(/\bE\d+\b/g) ?? []) ids.delete(id);
    const at = end - (ENDING.exec(text.slice(-ENDING_REACH))?.[0].length ?? 0);
    if (ids.size > 0) insertions.push({ at, text: ` [${[...ids].join(", ")}]` });
  }
  return insertions;
}

/** Digits stand in for each formula, so that nothing in one ends a sentence. */
function withoutFormulas(answer: string, references: readonly Cited[]): string {
  const parts = references.map(
    ({ start, end }, index) => answer.slice(references[index - 1]?.end ?? 0, start) + "9".repeat(end - start),
  );
  return parts.join("") + answer.slice(references.at(-1)?.end);
}

function placesOf(text: string): { start: number; end: number }[] {
  return splitSentences(text).flatMap((sentence) =>
    [...sentence.text.matchAll(/(?:\\\||[^|])+/g)].map(({ index, 0: cell }) => ({
      start: sentence.start + index,
      end: sentence.start + index + cell.length,
    })),
  );
}
