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

export default async () => {
  // Two builds write declarations there, so neither may clean it.
  await rm("dist", { recursive: true, force: true });
  await rm("scaffolds", { recursive: true, force: true });
  await cp("../../scaffolds", "scaffolds", { recursive: true });
  const typed = ENTRIES.filter((name) => name !== "sql").map((name) => `src/${name}.ts`);
  return [
    library(ENTRIES, { shims: true, clean: false, dts: { entry: typed } }),
    // Apart, since the declarations of another entry would otherwise import these, which need the optional kysely.
    library(["sql"], { clean: false, dts: { only: true } }),
    cipCommand,
    browserScripts("src/browser"),
  ];
};
