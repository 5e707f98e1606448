import { Guard, type ScaffoldScore } from "@cip/core";
import { alignColumns } from "../print.js";
import type { Session } from "./session.js";

const HEADINGS = ["scaffold", "score", "keywords", "signals", "description", "context"];

/** Says which scaffold a question gets and why: the one given, as if it were asked next, or else the last one. */
export function explain({ assistant: { cip }, flags, lastTurn, policy }: Session, question: string): string[] {
  const request = question
    ? { userInput: question, policy, previousScaffoldId: lastTurn?.result.scaffoldId }
    : lastTurn && { ...lastTurn, userInput: lastTurn.result.input };
  if (!request) return ["Nothing to explain yet. Ask a question first, or type /explain and a question."];
  const { scaffold, selectionMode, scores, explanation } = cip.engine.selectExplained({
    userInput: request.userInput,
    policy: request.policy,
    params: { context: { domain: flags.domain, previousScaffoldId: request.previousScaffoldId } },
  });
  const escalation = new Guard(cip.config).escalation(request.userInput);
  const effect = escalation?.mode === "replace" ? "answers, and no model is called" : "comes before the model's answer";
  return [
    ...(escalation ? [`Escalation: ${escalation.names.join(", ")}. Its reply in _domain.yaml ${effect}.`] : []),
    `Scaffold: ${scaffold.id} (${selectionMode})`,
    explanation.replaceAll("). ", ").\n"),
    ...(scores.length > 0 ? alignColumns([HEADINGS, ...scores.map(toRow)]).map((line) => `  ${line}`) : []),
  ];
}

function toRow({ scaffoldId, score, layers: { micro, meso, macro, meta } }: ScaffoldScore): string[] {
  return [scaffoldId, ...[score, micro, meso, macro, meta].map((figure) => figure.toFixed(3))];
}
