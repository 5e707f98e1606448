import { AUTHORING_PROMPT, FEED_JSON_SCHEMA } from "@feed/core";
import type { Command } from "commander";
import { writeOutput } from "../kit/write-output.js";

/** Registers `feed prompt`. */
export function addPromptCommand(program: Command): void {
  program
    .command("prompt")
    .description("print the prompt that has any model write the JSON for feed build")
    .option("--schema-only", "print only the JSON Schema")
    .action(printPrompt);
}

async function printPrompt({ schemaOnly }: { readonly schemaOnly?: boolean }): Promise<void> {
  const schema = JSON.stringify(FEED_JSON_SCHEMA, null, 2);
  await writeOutput(
    undefined,
    schemaOnly ? `${schema}\n` : `${AUTHORING_PROMPT}\n\nThe JSON Schema of your reply:\n\n${schema}\n`,
  );
}
