import { basename, extname } from "node:path";
import { isError, ProblemList, type ScaffoldProblem } from "../scaffold/problem.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { foldName } from "../scaffold/spelling.js";
import { lineOf } from "../scaffold/yaml/tree.js";
import { Matcher } from "../selection/matcher.js";
import { DEFAULT_TUNING } from "../selection/params.js";
import { lintDomain } from "./lint-domain.js";
import { readScaffoldFolder, type ScaffoldSource } from "./load-directory.js";
import { NO_SCAFFOLDS } from "./load-domain-directory.js";
import { readDomainFiles } from "./read-domain-files.js";

/** What linting found in a folder. */
export interface LintReport {
  /** The scaffolds that loaded. */
  readonly scaffolds: readonly Scaffold[];
  /** In the order of file and line. */
  readonly problems: readonly ScaffoldProblem[];
}

/** Finds all the problems of a folder's scaffolds and domain files at once. A bad file does not make it throw. */
export async function lintScaffoldDirectory(directory: string): Promise<LintReport> {
  const folder = await readScaffoldFolder(directory);
  const { domains, problems: ofDomains } = await readDomainFiles(folder, false);
  const scaffolds = folder.sources.map(({ scaffold }) => scaffold);
  const defaults = new Set(domains.map(({ settings }) => settings.defaultScaffoldId));
  const matcher = new Matcher(scaffolds);
  const whole = new ProblemList(directory);
  if (scaffolds.length === 0 && !folder.problems.some(isError)) whole.error("no_scaffolds", NO_SCAFFOLDS);
  const problems = [
    ...whole.all,
    ...folder.problems,
    ...ofDomains,
    ...domains.flatMap(lintDomain),
    ...folder.sources.flatMap((source) => [
      ...lintScaffold(source, defaults.has(source.scaffold.id)),
      ...lintSignals(source, matcher),
    ]),
  ];
  return { scaffolds, problems: problems.sort(byPlace) };
}

function byPlace(
  { file: a = "", line: lineA = 0 }: ScaffoldProblem,
  { file: b = "", line: lineB = 0 }: ScaffoldProblem,
): number {
  return a === b ? lineA - lineB : a < b ? -1 : 1;
}

function lintScaffold({ scaffold, file, tree }: ScaffoldSource, isDefault: boolean): ScaffoldProblem[] {
  const problems = new ProblemList(file);
  const { id, applicability, reasoningFramework, guardrails } = scaffold;
  if (!isDefault && Object.values(applicability).every((list) => list.length === 0)) {
    const message = "With no tools, keywords or intent_signals, only its id or description can select this scaffold.";
    problems.warn("no_applicability", message, lineOf(tree, "applicability"));
  }
  if (reasoningFramework.steps.length === 0) {
    problems.warn(
      "no_steps",
      "There are no reasoning_framework.steps to guide the model.",
      lineOf(tree, "reasoning_framework"),
    );
  }
  if (guardrails.disclaimers.length === 0) {
    problems.warn(
      "no_disclaimers",
      "There are no guardrails.disclaimers, so answers carry none.",
      lineOf(tree, "guardrails"),
    );
  }
  // An id such as "finance.budget" may live in budget.yaml.
  const names = [id, id.slice(id.lastIndexOf(".") + 1)].map(foldName);
  if (!names.includes(foldName(basename(file, extname(file))))) {
    problems.warn("file_name_mismatch", `The file's name is unlike its id. Name it ${id}.yaml.`, lineOf(tree, "id"));
  }
  return problems.all;
}

function lintSignals({ scaffold, file, tree }: ScaffoldSource, matcher: Matcher): ScaffoldProblem[] {
  const problems = new ProblemList(file);
  for (const signal of scaffold.applicability.intentSignals) {
    const [best] = matcher.rank(matcher.index.vocabulary.read(signal), DEFAULT_TUNING);
    if (!best || best.entry.scaffold === scaffold) continue;
    const message = `The signal "${signal}" selects "${best.result.scaffoldId}". Reword it, or remove from that scaffold what matches it.`;
    problems.warn("signal_misroutes", message, lineOf(tree, "applicability", "intent_signals", signal));
  }
  return problems.all;
}
