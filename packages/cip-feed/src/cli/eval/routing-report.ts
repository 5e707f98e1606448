import type { RoutedCase } from "./route-cases.js";

const SHOWN_CONFUSIONS = 20;
const SHOWN_QUESTIONS = 3;

interface Tally {
  readonly total: number;
  readonly correct: number;
}

interface Confusion {
  readonly expected: string | null;
  readonly selected: string | null;
  readonly count: number;
  readonly questions: readonly string[];
}

/** What `cip eval --json` prints. */
export interface RoutingReport extends Tally {
  readonly accuracy: number;
  readonly onTopic: Tally;
  readonly offTopic: Tally;
  /** The most frequent first. */
  readonly confusions: readonly Confusion[];
}

/** Counts the right routes, and groups the wrong ones by the pair of scaffolds. */
export function summarizeRouting(cases: readonly RoutedCase[]): RoutingReport {
  const all = tally(cases);
  return {
    accuracy: all.correct / all.total,
    ...all,
    onTopic: tally(cases.filter(({ intent }) => intent !== null)),
    offTopic: tally(cases.filter(({ intent }) => intent === null)),
    confusions: confusions(cases),
  };
}

/** The report for a person to read. */
export function formatRouting(report: RoutingReport): string[] {
  const lines = [`Accuracy: ${formatTally(report)}`];
  if (report.onTopic.total > 0 && report.offTopic.total > 0) {
    lines.push(`  on-topic:  ${formatTally(report.onTopic)}`, `  off-topic: ${formatTally(report.offTopic)}`);
  }
  if (report.confusions.length === 0) return lines;
  lines.push(
    "",
    "Confusions (expected -> selected):",
    ...report.confusions.slice(0, SHOWN_CONFUSIONS).flatMap(formatConfusion),
  );
  const hidden = report.confusions.length - SHOWN_CONFUSIONS;
  if (hidden > 0) lines.push(`  and ${hidden} more; --json lists them all`);
  return [...lines, "", "To see why, type /explain and the question in cip playground."];
}

function tally(cases: readonly RoutedCase[]): Tally {
  return { total: cases.length, correct: cases.filter(({ correct }) => correct).length };
}

function confusions(cases: readonly RoutedCase[]): Confusion[] {
  const groups = new Map<string, { expected: string | null; selected: string | null; questions: string[] }>();
  for (const { text, intent, selected } of cases.filter(({ correct }) => !correct)) {
    const key = JSON.stringify([intent, selected]);
    const group = groups.get(key) ?? { expected: intent, selected, questions: [] };
    group.questions.push(text);
    groups.set(key, group);
  }
  return [...groups.values()]
    .map(({ questions, ...pair }) => ({ ...pair, count: questions.length, questions }))
    .sort((a, b) => b.count - a.count);
}

function formatTally({ correct, total }: Tally): string {
  return `${((100 * correct) / total).toFixed(1)}% (${correct}/${total})`;
}

function formatConfusion({ expected, selected, count, questions }: Confusion): string[] {
  return [
    `  ${expected ?? "(off-topic)"} -> ${selected ?? "(no match)"}: ${count}`,
    ...questions.slice(0, SHOWN_QUESTIONS).map((question) => `      ${JSON.stringify(question)}`),
  ];
}
