import type { Command } from "commander";

/** Adds `cip init`. */
export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a working domain, scaffold and MCP server to start from")
    .argument("<dir>", "the folder to write to; no file in it is overwritten")
    .action(async (directory: string) => {
      const { initProject } = await import("./init-project.js");
      await initProject(directory);
    });
}
