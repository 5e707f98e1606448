import { type VerifyOptions, verify } from "@feed/core";
import { painterFor } from "../kit/paint.js";
import { writeOutput } from "../kit/write-output.js";
import type { Case, Outcome } from "./case.js";
import { optionsOf, type VerifyFlags } from "./flags.js";
import { formatGithub } from "./format-github.js";
import { formatHtml } from "./format-html.js";
import { formatJunit } from "./format-junit.js";
import { formatText } from "./format-text.js";
import { loadCases } from "./load-cases.js";

/** Checks the answers that the flags name and writes the report. */
export async function runVerify(flags: VerifyFlags): Promise<void> {
  const cases = await loadCases(flags);
  const options = await optionsOf(flags);
  const outcomes = cases.map((item) => check(item, options, flags.failOn));
  if (outcomes.some(({ ok }) => !ok)) process.exitCode = 1;
  await writeOutput(flags.output, format(outcomes, flags));
}

function check(item: Case, given: VerifyOptions, failOn: VerifyFlags["failOn"]): Outcome {
  const options = {
    ...item.doc.answer?.options,
    ...given,
    ...(item.question !== undefined && { question: item.question }),
  };
  try {
    const report = verify(item.answer, item.doc, options);
    const failed = !report.passed || (failOn === "warning" && report.findings.length > 0);
    return { ...item, options, report, failed, ok: failed === (item.expect === "fail") };
  } catch (cause) {
    throw new Error(`${item.id}: ${(cause as Error).message}`, { cause });
  }
}

function format(outcomes: readonly Outcome[], flags: VerifyFlags): string {
  const only = flags.cases === undefined && outcomes.length === 1 ? outcomes[0] : undefined;
  switch (flags.format) {
    case "text":
      return formatText(outcomes, painterFor(flags.output));
    case "junit":
      return formatJunit(outcomes);
    case "github":
      return formatGithub(outcomes);
    case "html":
      return formatHtml(outcomes, only);
    case "json": {
      const cases = outcomes.map(({ id, ok, expect, report }) => ({ id, ok, expect, ...report }));
      return `${JSON.stringify(only ? cases[0] : { ok: outcomes.every(({ ok }) => ok), cases }, null, 2)}\n`;
    }
  }
}
