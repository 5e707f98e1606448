import { counted } from "../kit/counted.js";
import { isNewFailure, type Outcome } from "./case.js";
import type { VerifyFlags } from "./flags.js";

/** How often one rule objected in a batch. */
export interface RuleTotal {
  readonly rule: string;
  errors: number;
  warnings: number;
}

/** All that one call of `feed verify` found. */
export interface Run {
  readonly outcomes: readonly Outcome[];
  /** The outcome of a call that is no batch. */
  readonly only: Outcome | undefined;
  readonly ok: boolean;
  /** The share of the answers that came out as expected. */
  readonly passRate: number;
  /** Most errors first. Cases that are expected to fail do not count. */
  readonly rules: readonly RuleTotal[];
  /** The verdict in a sentence or two. */
  readonly summary: string;
}

/** With a baseline no failure may be new. A least pass rate must be met, and by itself lets the other answers fail. */
export function runOf(outcomes: readonly Outcome[], { cases, baseline, minPassRate }: VerifyFlags): Run {
  const good = outcomes.filter(({ ok }) => ok).length;
  const fresh = outcomes.filter(isNewFailure).length;
  const passRate = good / outcomes.length;
  const meetsRate = passRate >= (minPassRate ?? 0);
  const verb = outcomes.some(({ expect }) => expect === "fail") ? "came out as expected" : "passed";
  const sentences = [`${good} of ${counted(outcomes.length, "answer")} ${verb}.`];
  if (minPassRate !== undefined) {
    sentences.push(
      `That is ${percent(passRate)}, which ${meetsRate ? "meets" : "is under"} the least pass rate of ${percent(minPassRate)}.`,
    );
  }
  if (baseline !== undefined) {
    sentences.push(`${counted(fresh, "new failure")}, and ${outcomes.length - good - fresh} that the baseline has.`);
  }
  return {
    outcomes,
    only: cases === undefined && outcomes.length === 1 ? outcomes[0] : undefined,
    ok: meetsRate && (fresh === 0 || (minPassRate !== undefined && baseline === undefined)),
    passRate,
    rules: ruleTotals(outcomes),
    summary: sentences.join(" "),
  };
}

function percent(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

function ruleTotals(outcomes: readonly Outcome[]): RuleTotal[] {
  const totals = new Map<string, RuleTotal>();
  for (const { report } of outcomes.filter(({ expect }) => expect !== "fail")) {
    for (const { code, rule = code, severity } of report.findings) {
      const total = totals.get(rule) ?? { rule, errors: 0, warnings: 0 };
      total[severity === "error" ? "errors" : "warnings"]++;
      totals.set(rule, total);
    }
  }
  return [...totals.values()].sort((a, b) => b.errors - a.errors || b.warnings - a.warnings);
}

/** A line for each rule, with the names in a column. */
export function ruleLines(rules: readonly RuleTotal[]): string[] {
  const width = Math.max(...rules.map(({ rule }) => rule.length));
  return rules.map(
    ({ rule, errors, warnings }) =>
      `  ${rule.padEnd(width)}  ${counted(errors, "error")}, ${counted(warnings, "warning")}`,
  );
}
