import type { FeedContent } from "../document/model.js";
import type { VerifyOptions } from "../document/verify-options.js";
import { AnswerReader, type JudgedStatement, START } from "./answer-reader.js";
import { sourcesOf } from "./findings.js";
import { type Judged, pieceOf } from "./judge-statements.js";
import { assertAnswer, resolveSettings } from "./settings.js";

/** A citation to put into a text. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
  readonly ids: readonly string[];
}

/** A figure that is worked out from more blocks than this gets no citation for them. */
const MAX_SOURCES = 12;

/**
 * Adds citations to the statements whose figures are confirmed and that no citation covers, choosing the most
 * specific block. They go before the final stop, or in a table row's last cell. All else stays as it is.
 *
 * @throws FeedError as `verify` does.
 */
export function cite(answer: string, doc: FeedContent, options: VerifyOptions = {}): string {
  assertAnswer(answer);
  const settings = resolveSettings(doc, { ...options, level: "figures" }, answer);
  const insertions: Insertion[] = [];
  new AnswerReader(doc, settings).read(pieceOf(answer, settings), START, (statement) => {
    const insertion = citationFor(statement, true);
    if (insertion) insertions.push(insertion);
  });
  return inserted(answer, insertions);
}

export function inserted(text: string, insertions: readonly Insertion[]): string {
  const parts = insertions.map(
    ({ at, text: citation }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + citation,
  );
  return parts.join("") + text.slice(insertions.at(-1)?.at ?? 0);
}

/** The citation that a statement lacks. With `mendsCitations`, that includes the block of a figure that is cited to another. */
export function citationFor(
  { sentence, judged, masked }: JudgedStatement,
  mendsCitations: boolean,
): Insertion | undefined {
  const { start, end, line, marks } = sentence;
  if (
    line.kind === "header" ||
    (line.kind === "row" && !sentence.header && judged.every(({ isBackground }) => isBackground))
  )
    return undefined;
  const idsOf = ({ verdict }: Judged): string[] => {
    if (verdict.outcome === "unconfirmed")
      return mendsCitations && verdict.doubt.canBeCited && verdict.doubt.source
        ? [verdict.doubt.source.block.evidence.id]
        : [];
    const ids = verdict.outcome === "confirmed" ? [...new Set(sourcesOf(verdict.support).map(({ id }) => id))] : [];
    return ids.length > MAX_SOURCES ? [] : ids;
  };
  const needed = judged.flatMap((one) => (one.isBackground ? [] : idsOf(one)));
  const isAllBackground =
    needed.length + sentence.ids.size + sentence.items === 0 &&
    line.kind !== "heading" &&
    !sentence.endsInColon &&
    judged.every(({ verdict }) => verdict.outcome === "confirmed");
  const missing = (isAllBackground ? judged.flatMap(idsOf).slice(0, 1) : needed).filter((id) => !sentence.ids.has(id));
  if (missing.length === 0) return undefined;
  // An added citation ends those that the statement had from its paragraph, so the ones that it needs are repeated.
  const ids = [...new Set(marks.length === 0 ? [...missing, ...needed] : missing)].sort();
  const tail = masked.slice(Math.max(start, end - 80), end);
  const ending = line.kind === "row" ? /[ \t]*\|?$/ : /(?<![ap]\.m)[.!?。！？:：;]+[*_)]*$|$/;
  const at = Math.max(end - (ending.exec(tail)?.[0].length ?? 0), marks.at(-1)?.end ?? 0);
  const space = /[\u3000-\u9fff\uff00-\uffef\uE000]/.test(masked.charAt(at - 1)) ? "" : " ";
  return { at, text: `${space}[${ids.join(", ")}]`, ids };
}
