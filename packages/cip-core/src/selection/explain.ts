import type { Tuning } from "./params.js";
import type { ScaffoldScore, Selection } from "./selection.js";

/** A selection before it is put into words. */
export type Choice = Omit<Selection, "explanation">;

const CONTEXT_REASONS = {
  domain: "the domain hint",
  previous_scaffold: "the previous turn",
  follow_up: "a follow-up's wording",
};

/** Says why a scaffold was chosen, and what its author can do about it. */
export function explain({ scaffold, selectionMode, scores, ambiguous }: Choice, tuning: Tuning): string {
  const name = `"${scaffold.id}"`;
  const [best, second] = scores;
  if (selectionMode === "caller_id") return `${name} was asked for by its id.`;
  if (selectionMode === "default") {
    const closest = best?.score ? ` The closest was ${described(best)}.` : "";
    return `No scaffold's score reached ${figure(tuning.minConfidence)}, so the default ${name} answers.${closest} If a scaffold should take this question, add it to that scaffold's intent_signals, or its main word to the keywords.`;
  }
  if (!best) return `${name} is the only scaffold that lists this tool.`;
  if (best.matched.context.includes("follow_up")) {
    return `The question reads as a follow-up and names no other scaffold's topic, so it stays on ${name}.`;
  }
  const opening = selectionMode === "tool_match" ? "Several scaffolds list this tool. " : "";
  const winner = `${opening}The winner is ${described(best)}.`;
  if (!second) return winner;
  const byBias = selectionMode === "tool_match" && best.bias > second.bias;
  const tie = `, and the ${byBias ? "higher bias" : "first registered"} wins a tie`;
  const advice = ambiguous
    ? `That is close${best.score === second.score ? tie : ""}: give each of the two signals and keywords that the other lacks.`
    : "To send the question elsewhere, add it to that scaffold's intent_signals.";
  return `${winner} Next is ${described(second)}. ${advice}`;
}

function described({
  scaffoldId,
  score,
  bias,
  meaning,
  matched: { keywords, signal, description, context },
}: ScaffoldScore): string {
  const reasons: string[] = [];
  if (signal !== undefined) reasons.push(`likeness to the signal "${signal}"`);
  if (keywords.length > 0) reasons.push(`the keyword${keywords.length > 1 ? "s" : ""} ${quoted(keywords)}`);
  if (description.length > 0) reasons.push(`${quoted(description)} in its description or name`);
  if (meaning !== undefined) reasons.push(`a closeness in meaning of ${figure(meaning)}`);
  for (const kind of context) reasons.push(CONTEXT_REASONS[kind]);
  if (bias !== 1) reasons.push(`a bias of ${bias}`);
  return `"${scaffoldId}" at ${figure(score)} (${reasons.join("; ") || "nothing matched"})`;
}

function quoted(texts: readonly string[]): string {
  return `"${texts.join('", "')}"`;
}

function figure(score: number): number {
  return Math.round(score * 1000) / 1000;
}
