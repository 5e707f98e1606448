import type { Command } from "commander";
import { addOutputOptions } from "./answer-output.js";
import { addAssistantOptions } from "./assistant.js";
import type { PlaygroundFlags } from "./playground/session.js";

/** Registers `cip playground`. */
export function addPlaygroundCommand(program: Command): void {
  const command = program.command("playground").description("try scaffolds and policies in a conversation");
  addOutputOptions(addAssistantOptions(command))
    .option("--domain <name>", "use one domain of a folder that holds several, such as health_wellness")
    .option("--default-scaffold <id>", "the scaffold for questions that no other fits")
    .action(async (flags: PlaygroundFlags): Promise<void> => {
      const { runPlayground } = await import("./playground/run-playground.js");
      await runPlayground(flags);
    });
}
