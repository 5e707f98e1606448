import type { FeedContent } from "../document/model.js";
import type { VerifyOptions } from "../document/verify-options.js";
import { examine, judgeStatements, type Outcome } from "./examine.js";
import type { Source } from "./facts/fact.js";
import type { Judged } from "./judge/judge-answer.js";
import type { ScopedSentence } from "./text/scope.js";

/** A figure that is worked out from more blocks than this gets no citation for them. */
const MAX_SOURCES = 12;

/**
 * Adds citations to the statements whose figures the evidence supports and no citation covers, choosing the most
 * specific block. They go before the final stop, or in a table row's last cell. All else stays as it is.
 *
 * @throws FeedError as `verify` does.
 */
export function cite(answer: string, doc: FeedContent, options: VerifyOptions = {}): string {
  const examination = examine(answer, doc, { ...options, level: "figures" });
  let cited = "";
  let done = 0;
  judgeStatements(examination, (outcome) => {
    const ids = missingIds(outcome);
    if (ids.length === 0) return;
    const at = placeFor(outcome.sentence, examination.text.masked);
    const space = /[\u3000-\u9fff\uff00-\uffef\uE000]/.test(examination.text.masked.charAt(at - 1)) ? "" : " ";
    cited += `${answer.slice(done, at)}${space}[${ids.join(", ")}]`;
    done = at;
  });
  return cited + answer.slice(done);
}

function missingIds({ sentence, judged }: Outcome): string[] {
  if (sentence.line.kind === "header") return [];
  const ids = new Set<string>();
  const isCovered = (source: Source): boolean => sentence.ids.has(idOf(source)) || ids.has(idOf(source));
  // The figures that only one block has go first, as that block may have the others too.
  for (const choices of judged.flatMap(choicesOf).sort((a, b) => a.length - b.length)) {
    if (choices[0] && !choices.some(isCovered)) ids.add(idOf(choices[0]));
  }
  const background = judged.find(({ isBackground, verdict }) => isBackground && verdict.kind === "supported")?.verdict;
  const isAllRight = judged.every(({ verdict }) => verdict.kind !== "problem");
  if (
    ids.size + sentence.ids.size === 0 &&
    isAllRight &&
    sentence.items === 0 &&
    sentence.line.kind !== "heading" &&
    background?.kind === "supported"
  ) {
    return background.facts.slice(0, 1).map(idOf);
  }
  // An added citation ends those that the statement had from its paragraph, so the ones that it needs are repeated.
  const kept =
    ids.size > 0 && sentence.marks.length === 0
      ? judged.flatMap(choicesOf).flatMap((choices) => choices.filter(isCovered).slice(0, 1))
      : [];
  return [...new Set([...ids, ...kept.map(idOf)])].sort();
}

// Each list holds sources of which any one will do.
function choicesOf({ verdict, isBackground }: Judged): (readonly Source[])[] {
  if (isBackground || !("facts" in verdict) || !verdict.facts) return [];
  if (verdict.kind !== "derived") return [verdict.facts];
  return new Set(verdict.facts.map(idOf)).size > MAX_SOURCES ? [] : verdict.facts.map((fact) => [fact]);
}

function idOf({ block }: Source): string {
  return block.evidence.id;
}

function placeFor({ start, end, line, marks }: ScopedSentence, masked: string): number {
  const tail = masked.slice(Math.max(start, end - 80), end);
  const ending = line.kind === "row" ? /[ \t]*\|?$/ : /(?<![ap]\.m)[.!?。！？:：;]+[*_)]*$|$/;
  const at = end - (ending.exec(tail)?.[0].length ?? 0);
  const last = marks.at(-1);
  return last && last.end >= at ? last.end : at;
}
