import type { Check, Problem } from "../context/check.js";
import { clauseAround, hasCue } from "../context/passage.js";

/** "Three months in a row" and "four of the last five" count a history, which evidence of one moment does not have. */
export function streakProblem({ figure, nouns, setting: { passage, grounds } }: Check): Problem | undefined {
  if (figure.kind !== "quantity" || !passage.allCues.has("streak") || nouns.length > 0 || grounds.index.hasHistory)
    return undefined;
  const [, end] = clauseAround(passage, figure.from);
  const next = passage.figures.find(({ from }) => from > figure.from)?.from ?? end;
  const isCounted =
    hasCue(passage, figure.to, Math.min(end, next, figure.to + 4), "streak") && !passage.allCues.has("modal");
  return isCounted
    ? { kind: "problem", code: "unsupported_figure", reason: "counts a history that the evidence does not have" }
    : undefined;
}
