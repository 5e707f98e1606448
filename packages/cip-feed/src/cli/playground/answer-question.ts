import { printable, writeOutput } from "@feed/cli/kit";
import type { GroundedResult } from "../../grounded/grounded-result.js";
import { reportOmissions, resultJson, writeDocument } from "../answer-output.js";
import type { Session } from "./session.js";

/** Takes a turn: the answer goes to stdout as it is released, and how it came about to stderr. */
export async function answerQuestion(session: Session, question: string, signal: AbortSignal): Promise<void> {
  const result = await streamAnswer(session, question, signal);
  const previous = session.lastTurn?.result;
  session.lastTurn = { result, policy: session.policy, previousScaffoldId: previous?.scaffoldId };
  for (const [name, value] of Object.entries(result.response.contextExports)) session.exports.set(name, value);
  if (session.flags.json) await writeOutput(undefined, `${resultJson(result)}\n`);
  process.stderr.write(`${printable(describeTurn(result))}\n`);
  // A warning about the data or the policy would otherwise come back with every turn.
  const known = new Set(previous?.warnings.map(({ message }) => message));
  reportOmissions({ ...result, warnings: result.warnings.filter(({ message }) => !known.has(message)) });
  await writeDocument(result, session.flags);
}

async function streamAnswer(session: Session, question: string, signal: AbortSignal): Promise<GroundedResult> {
  const { conversation, assistant, policy, flags } = session;
  const dataContext = conversation.turnCount === 0 ? assistant.data : undefined;
  const selection = { context: { domain: flags.domain } };
  let lineIsOpen = false;
  try {
    for await (const event of conversation.stream(question, { dataContext, policy, selection, signal })) {
      if (event.type !== "chunk") return event.result;
      if (flags.json) continue;
      await writeOutput(undefined, printable(event.text));
      lineIsOpen = !event.text.endsWith("\n");
    }
    throw new Error("The answer ended without a result.");
  } finally {
    if (lineIsOpen) await writeOutput(undefined, "\n");
  }
}

function describeTurn({ scaffoldId, selectionMode, policySource, response }: GroundedResult): string {
  const interventions = response.guardrailFlags
    .filter(({ kind }) => kind !== "disclaimer")
    .map(({ action, rule }) => `${action}: ${rule}`);
  const parts = [
    ...(scaffoldId === undefined ? [] : [`scaffold: ${scaffoldId} (${selectionMode})`]),
    ...(policySource === undefined ? [] : [`policy: ${policySource}`]),
    ...new Set(interventions),
  ];
  return `[${parts.join("; ")}]`;
}
