import { loadData, warn } from "@feed/cli/kit";
import { type Command, InvalidArgumentError } from "commander";
import { bundledScaffolds } from "../bundled-scaffolds.js";
import { formatRouting, summarizeRouting } from "./eval/routing-report.js";
import { printJson, printLines } from "./print.js";

interface EvalFlags {
  readonly scaffoldDir?: string;
  readonly minAccuracy?: number;
  readonly json?: boolean;
}

/** Registers `cip eval`. */
export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("measure how often your own questions reach the right scaffold")
    .argument("<cases>", 'lines of {"text": …, "intent": …}, with a null intent for off-topic; - for stdin')
    .option("--scaffold-dir <dir>", "a folder of scaffolds (default: the bundled ones)")
    .option("--min-accuracy <share>", "exit 1 below this accuracy: 0.9 or 90%", readAccuracy)
    .option("--json", "print the report as JSON")
    .action(evaluate);
}

function readAccuracy(text: string): number {
  const [, digits, percent] = /^(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(text.trim()) ?? [];
  // The exponent moves the point exactly; 57.1 / 100 would not equal 571 / 1000.
  const share = percent || Number(digits) > 1 ? Number(`${digits}e-2`) : Number(digits);
  if (!(share <= 1)) throw new InvalidArgumentError("Give a share from 0 to 1, or a percentage such as 90%.");
  return share;
}

async function evaluate(file: string, flags: EvalFlags): Promise<void> {
  const { loadDomainDirectory } = await import("@cip/core");
  const { toRoutingCases } = await import("./eval/routing-cases.js");
  const { routeCases } = await import("./eval/route-cases.js");
  const folder = await loadDomainDirectory(flags.scaffoldDir ?? bundledScaffolds());
  for (const warning of folder.warnings) warn(warning);
  const { data } = await loadData(file, {});
  const cases = toRoutingCases(
    data,
    folder.registry.all().map(({ id }) => id),
    file === "-" ? "stdin" : file,
  );
  const report = summarizeRouting(routeCases(cases, folder));
  const { minAccuracy = 0 } = flags;
  const passed = report.accuracy >= minAccuracy;
  await (flags.json ? printJson({ passed, ...report }) : printLines(formatRouting(report)));
  if (passed) return;
  warn({
    code: "accuracy_too_low",
    message: `${report.correct} of ${report.total} is below the minimum accuracy of ${minAccuracy}.`,
  });
  process.exitCode = 1;
}
