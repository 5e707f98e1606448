import { type Command, InvalidArgumentError } from "commander";
import { addOutputOptions } from "./answer-output.js";
import { addAssistantOptions } from "./assistant.js";
import type { PlaygroundFlags } from "./playground/session.js";

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535.");
}

/** Registers `cip playground`. */
export function addPlaygroundCommand(program: Command): void {
  const command = program.command("playground").description("try scaffolds and policies in a conversation");
  addOutputOptions(addAssistantOptions(command))
    .option("--domain <name>", "use one domain of a folder that holds several, such as health_wellness")
    .option("--default-scaffold <id>", "the scaffold for questions that no other fits")
    .option("--web", "serve a chat page on this machine instead")
    .option("--port <port>", "the port of --web (default: a free one)", readPort)
    .action(async (flags: PlaygroundFlags): Promise<void> => {
      const { runPlayground } = await import("./playground/run-playground.js");
      await runPlayground(flags);
    });
}
