import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addBuildCommand } from "./commands/build.js";
import { addFromDataCommand } from "./commands/from-data.js";
import { addFromTextCommand } from "./commands/from-text.js";
import { addInspectCommand } from "./commands/inspect.js";
import { addPromptCommand } from "./commands/prompt.js";
import { addRenderCommand } from "./commands/render.js";
import { addTagCommand, type CreateProvider } from "./commands/tag.js";
import { addValidateCommand } from "./commands/validate.js";
import { addVerifyCommand } from "./commands/verify.js";
import { runProgram } from "./kit/run-program.js";

/** Settings of `runFeed`. */
export interface RunFeedOptions {
  /** Gives `feed tag` its model. The `createProvider` of cip-feed fits. */
  readonly createProvider?: CreateProvider;
}

/** The `feed` command. The build bundles this file, and `index.ts` loads that bundle. */
export async function runFeed(argv: readonly string[], { createProvider }: RunFeedOptions = {}): Promise<void> {
  const program = new Command("feed")
    .description("Make FEED documents of numbered evidence, and check answers against them without a model.")
    .version(manifest.version);
  addValidateCommand(program);
  addVerifyCommand(program);
  addRenderCommand(program);
  addPromptCommand(program);
  addBuildCommand(program);
  addTagCommand(program, createProvider);
  addFromDataCommand(program);
  addInspectCommand(program);
  addFromTextCommand(program);
  await runProgram(program, argv);
}
