import type { Command } from "commander";
import { printJson } from "./print.js";

/** Registers `cip schema`. */
export function addSchemaCommand(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a scaffold file, for editors")
    .option("--domain", "print that of a _domain.yaml instead")
    .option("--json", "print JSON, as is done anyway")
    .action(printSchema);
}

async function printSchema(flags: { readonly domain?: boolean }): Promise<void> {
  const { domainJsonSchema, scaffoldJsonSchema } = await import("@cip/core");
  await printJson(flags.domain ? domainJsonSchema() : scaffoldJsonSchema());
}
