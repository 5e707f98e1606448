import { type DataCheck, type Finding, type VerificationReport, type VerifyOptions, verify } from "@feed/core";
import { painterFor } from "../kit/paint.js";
import { writeOutput } from "../kit/write-output.js";
import { type Baseline, baselineOf, isInBaseline, readBaseline, writeBaseline } from "./baseline.js";
import type { Case, Outcome } from "./case.js";
import { optionsOf, type VerifyFlags } from "./flags.js";
import { formatGithub } from "./format-github.js";
import { formatHtml } from "./format-html.js";
import { formatJunit } from "./format-junit.js";
import { formatText } from "./format-text.js";
import { loadCases } from "./load-cases.js";
import { type Run, runOf } from "./run.js";

/** Checks the answers that the flags name and writes the report. */
export async function runVerify(flags: VerifyFlags): Promise<void> {
  if (flags.updateBaseline && flags.baseline === undefined) throw new Error("Name the file to update with --baseline.");
  const cases = await loadCases(flags);
  const options = await optionsOf(flags);
  const checked = cases.map((item) => check(item, options, flags.failOn));
  const baseline = await baselineFor(checked, flags);
  const outcomes = checked.map((outcome) => {
    const faults = faultsOf(outcome.report.findings, flags.failOn);
    return { ...outcome, isKnown: !outcome.ok && isInBaseline(baseline, outcome.id, faults) };
  });
  const run = runOf(outcomes, flags);
  if (!run.ok) process.exitCode = 1;
  await writeOutput(flags.output, format(run, flags));
}

function check(item: Case, given: VerifyOptions, failOn: VerifyFlags["failOn"]): Outcome {
  const { answer, doc, isMade, file, line } = item;
  try {
    const chosen = { ...given, ...item.options };
    const citesAny = (): boolean => verify(answer, doc, { level: "citations" }).cited.length > 0;
    const options = isMade ? { requireCitations: citesAny(), ...chosen } : chosen;
    const report = withMismatches(verify(answer, doc, options), item.dataCheck);
    const failed = faultsOf(report.findings, failOn).length > 0;
    const ok = failed === (item.expect === "fail");
    return { ...item, options: { ...recordedOptions(item), ...options }, report, failed, ok, isKnown: false };
  } catch (cause) {
    const isOfCase = (cause as { code?: string }).code === "invalid_option" && item.options !== undefined;
    const hint = isOfCase ? " A case's own keys are id, answer, expect, sources, data, doc and options." : "";
    throw new Error(`${line ? `${file}:${line}` : file}: ${(cause as Error).message}${hint}`, { cause });
  }
}

/** Evidence that the data does not give fails every answer that rests on the document. */
function withMismatches(report: VerificationReport, dataCheck: DataCheck | undefined): VerificationReport {
  if (!dataCheck?.mismatches.length) return report;
  const findings = dataCheck.mismatches.map(({ id, field, message }): Finding => {
    const place = { start: 0, end: 0, text: "", source: { id, field } };
    return { code: "data_mismatch", rule: "data", severity: "error", message: `${id}: ${message}`, ...place };
  });
  const reasons = [...findings.map(({ message }) => message), ...report.reasons];
  return { ...report, passed: false, reasons, findings: [...findings, ...report.findings] };
}

/** Offsets that a document recorded hold for its own answer alone. */
function recordedOptions({ doc, answer }: Case): VerifyOptions {
  const { references, exemptSpans, ...others } = doc.answer?.options ?? {};
  return doc.answer?.text === answer ? doc.answer.options : others;
}

function faultsOf(findings: readonly Finding[], failOn: VerifyFlags["failOn"]): Finding[] {
  return findings.filter(({ severity }) => severity === "error" || failOn === "warning");
}

async function baselineFor(outcomes: readonly Outcome[], flags: VerifyFlags): Promise<Baseline> {
  if (flags.baseline === undefined) return new Map();
  if (!flags.updateBaseline) return readBaseline(flags.baseline);
  const baseline = baselineOf(
    outcomes.map(({ id, ok, report }) => ({ id, ok, findings: faultsOf(report.findings, flags.failOn) })),
  );
  await writeOutput(flags.baseline, writeBaseline(baseline));
  return baseline;
}

function format(run: Run, flags: VerifyFlags): string {
  switch (flags.format) {
    case "text":
      return formatText(run, painterFor(flags.output));
    case "junit":
      return formatJunit(run);
    case "github":
      return formatGithub(run);
    case "html":
      return formatHtml(run);
    case "json": {
      const { ok, passRate, rules, outcomes, only } = run;
      const cases = outcomes.map(({ id, ok, isKnown, expect, report }) => ({
        id,
        ok,
        ...(isKnown && { known: true }),
        expect,
        ...report,
      }));
      return `${JSON.stringify(only ? cases[0] : { ok, passRate, rules, cases }, null, 2)}\n`;
    }
  }
}
