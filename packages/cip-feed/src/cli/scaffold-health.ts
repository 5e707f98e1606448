import type { HealthLayer, ScaffoldHealth } from "@cip/core/signals";
import { warn } from "@feed/cli/kit";
import type { Command } from "commander";
import { bundledScaffolds } from "../bundled-scaffolds.js";
import { alignColumns, counted, printJson, printLines } from "./print.js";

const REMEDIES: Readonly<Record<HealthLayer, string>> = {
  applicability: "intent signals or keywords",
  reasoning: "steps or knowledge",
  output: "must_include, never_include or a length",
  guardrails: "disclaimers, escalation triggers or prohibited actions",
};
const LAYERS = Object.keys(REMEDIES) as HealthLayer[];

interface HealthFlags {
  readonly scaffoldDir?: string;
  readonly json?: boolean;
}

/** Registers `cip scaffold-health`. */
export function addScaffoldHealthCommand(program: Command): void {
  program
    .command("scaffold-health")
    .description("show how full and how even each scaffold is")
    .option("--scaffold-dir <dir>", "a folder of scaffolds (default: the bundled ones)")
    .option("--json", "print the figures as JSON")
    .action(reportHealth);
}

async function reportHealth(flags: HealthFlags): Promise<void> {
  const { loadDomainDirectory } = await import("@cip/core");
  const { analyzeScaffold } = await import("@cip/core/signals");
  const { registry, warnings } = await loadDomainDirectory(flags.scaffoldDir ?? bundledScaffolds());
  for (const warning of warnings) warn(warning);
  const scaffolds = registry.all().map((scaffold) => analyzeScaffold(scaffold));
  const meanCoherence = scaffolds.reduce((sum, { coherence }) => sum + coherence, 0) / scaffolds.length;
  if (flags.json) return printJson({ scaffolds, meanCoherence });
  return printLines([
    ...alignColumns([["scaffold", ...LAYERS, "score", "coherence", "signal"], ...scaffolds.map(toRow)]),
    "",
    ...scaffolds.filter(({ signal }) => signal !== "emergence_window").map(advise),
    `${counted(scaffolds.length, "scaffold")}, mean coherence ${meanCoherence.toFixed(2)}.`,
  ]);
}

function toRow({ scaffoldId, layers, score, coherence, signal }: ScaffoldHealth): string[] {
  const figures = [...LAYERS.map((layer) => layers[layer]), score, coherence];
  return [scaffoldId, ...figures.map((figure) => figure.toFixed(2)), signal];
}

function advise({ scaffoldId, weakestLayer }: ScaffoldHealth): string {
  return `${scaffoldId} is thinnest in ${weakestLayer}: see whether it needs more ${REMEDIES[weakestLayer]}.`;
}
