import { runProgram } from "@feed/cli/kit";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addAskCommand } from "./ask.js";
import { addEvalCommand } from "./eval.js";
import { addInitCommand } from "./init.js";
import { addMcpCommand } from "./mcp.js";
import { addPlaygroundCommand } from "./playground.js";
import { addScaffoldHealthCommand } from "./scaffold-health.js";
import { addSchemaCommand } from "./schema.js";
import { addValidateCommand } from "./validate.js";

const program = new Command("cip")
  .description("Answer consumers' questions from their data, checked against your rules and their figures.")
  .version(manifest.version);

addAskCommand(program);
addPlaygroundCommand(program);
addValidateCommand(program);
addEvalCommand(program);
addScaffoldHealthCommand(program);
addSchemaCommand(program);
addInitCommand(program);
addMcpCommand(program);

await runProgram(program, process.argv);
