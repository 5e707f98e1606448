import { cp, rm } from "node:fs/promises";
import { browserScripts, library } from "../../build/tsup-options.js";

export const ENTRIES = [
  "index",
  "portable",
  "anthropic",
  "openai",
  "mcp",
  "redis",
  "sql",
  "web",
  "ai",
  "node",
  "testing",
  "signals",
  "engagement",
  "cli/feed",
];

export const cipCommand = library(["cli/cip"], { outDir: "commands", format: "esm", dts: false });

export default [
  library(ENTRIES, {
    shims: true,
    dts: { entry: ENTRIES.filter((name) => name !== "sql").map((name) => `src/${name}.ts`) },
    async onSuccess() {
      await rm("scaffolds", { recursive: true, force: true });
      await cp("../../scaffolds", "scaffolds", { recursive: true });
    },
  }),
  // Apart, since the declarations of one entry would otherwise import these, which need the optional kysely.
  library(["sql"], { dts: { only: true }, clean: false }),
  cipCommand,
  browserScripts("src/browser"),
];
