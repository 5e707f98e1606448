import { printable, writeOutput } from "@feed/cli/kit";
import { type Command, InvalidArgumentError } from "commander";
import { addOutputOptions, type OutputFlags, reportOmissions, resultJson, writeDocument } from "./answer-output.js";
import { type AssistantFlags, addAssistantOptions, openAssistant } from "./assistant.js";

/** Registers `cip ask`. */
export function addAskCommand(program: Command): void {
  const command = program
    .command("ask")
    .description("answer a question from data, with every figure checked")
    .argument("<question>", "the question, in quotes", readQuestion);
  addOutputOptions(addAssistantOptions(command)).action(ask);
}

function readQuestion(question: string): string {
  if (question.trim() === "") throw new InvalidArgumentError("The question is empty.");
  return question;
}

async function ask(question: string, flags: AssistantFlags & OutputFlags): Promise<void> {
  const { grounded, data } = await openAssistant(flags);
  const result = await grounded.run(question, { dataContext: data, policy: flags.policy });
  await writeDocument(result, flags);
  await writeOutput(undefined, `${flags.json ? resultJson(result, 2) : printable(result.response.content)}\n`);
  reportOmissions(result);
  if (!result.verification.passed) process.exitCode = 1;
}
