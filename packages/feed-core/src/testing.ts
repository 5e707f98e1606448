import type { FeedContent } from "./document/model.js";
import type { VerifyOptions } from "./document/verify-options.js";
import { FeedError } from "./errors.js";
import { parse } from "./format/parse/parse.js";
import { evidenceFromSources } from "./passages/evidence-from-sources.js";
import type { Source } from "./passages/source.js";
import { describeCoverage } from "./verify/coverage.js";
import type { Finding, VerificationReport } from "./verify/report.js";
import { type CitedReply, citedText } from "./verify/text/cited-reply.js";
import { verify } from "./verify/verify.js";

/** Settings of `toBeGroundedIn` and `assertGrounded`: those of `verify`, and how mild a finding fails. */
export interface GroundedInOptions extends VerifyOptions {
  /** Default `"error"`. */
  readonly failOn?: "error" | "warning";
}

/** A FEED document or its Markdown or HTML, or else one source or a list of them. */
export type GroundedInEvidence = FeedContent | Source | readonly Source[];

/** The type of the matcher, for the `Matchers` interface of Vitest or Jest to extend. */
export interface FeedMatchers<Result = void> {
  /** Passes where `verify` passes the answer. Against sources it needs no citations, unless it has some. */
  toBeGroundedIn(evidence: GroundedInEvidence, options?: GroundedInOptions): Result;
}

declare global {
  namespace jest {
    // Vitest's `Assertion` extends this interface too.
    interface Matchers<R, T> extends FeedMatchers<R> {}
  }
}

/** What promptfoo passes to an assertion beside the output. */
export interface AssertionContext {
  /** `context` holds the sources. `query` or `question` holds the question. */
  readonly vars?: Readonly<Record<string, unknown>>;
  readonly config?: GroundedInOptions;
}

/** What promptfoo takes from an assertion. */
export interface AssertionResult {
  readonly pass: boolean;
  /** 1 for a pass. Otherwise the share of the answer's figures that drew no fault, or 0 if the fault is no figure's. */
  readonly score: number;
  readonly reason: string;
}

interface Check {
  readonly title: string;
  readonly report: VerificationReport;
  readonly faults: readonly Finding[];
  /** The faults and the coverage, a paragraph each. */
  readonly details: readonly string[];
}

const SHOWN_FINDINGS = 20;
const CONTEXT = 50;

/** A matcher for Vitest and Jest. Add it with `expect.extend({ toBeGroundedIn })`. */
export function toBeGroundedIn(
  answer: unknown,
  evidence: GroundedInEvidence,
  options: GroundedInOptions = {},
): { pass: boolean; message: () => string } {
  // A wrong argument throws, so that `.not` cannot pass by it.
  const { title, faults, details } = check(answer as string, evidence, options);
  const heading = `Expected the answer ${faults.length === 0 ? "not " : ""}to be grounded in ${JSON.stringify(title)}.`;
  return { pass: faults.length === 0, message: (): string => [heading, ...details].join("\n\n") };
}

/**
 * A promptfoo assertion that checks the output against `vars.context`: a text, or a list of sources, also as JSON.
 *
 * @throws FeedError `invalid_source` where the test has no `context`.
 */
export function assertGrounded(
  output: string | CitedReply,
  { vars = {}, config }: AssertionContext = {},
): AssertionResult {
  if (!vars.context)
    throw new FeedError("invalid_source", "The test has no `context` among its vars. Put the sources there.");
  const question = [vars.query, vars.question].find((text) => typeof text === "string");
  const { report, faults, details } = check(output, listIn(vars.context) as GroundedInEvidence, {
    question,
    ...config,
  });
  const figures = report.statements.flatMap((statement) => statement.figures);
  const starts = new Set(faults.map(({ start }) => start));
  const sound = figures.filter(({ start }) => !starts.has(start)).length;
  const score = faults.length === 0 ? 1 : sound < figures.length ? sound / figures.length : 0;
  return { pass: faults.length === 0, score, reason: details.join("\n\n") };
}

/** promptfoo makes a test of each item of a list among the vars, so a list of passages often comes as JSON. */
function listIn(context: unknown): unknown {
  if (typeof context !== "string" || !/^\s*\[\s*["{]/.test(context)) return context;
  try {
    return JSON.parse(context);
  } catch {
    return context;
  }
}

function check(
  reply: string | CitedReply,
  evidence: GroundedInEvidence,
  { failOn, ...given }: GroundedInOptions,
): Check {
  const stored = documentIn(evidence);
  const about = citedText(reply, { evidence: [] });
  const doc = stored ?? evidenceFromSources([evidence].flat() as Source[], { about });
  const answer = citedText(reply, doc);
  const options = stored
    ? given
    : { requireCitations: verify(answer, doc, { level: "citations" }).cited.length > 0, ...given };
  const report = verify(answer, doc, options);
  const faults = report.findings.filter(({ severity }) => severity === "error" || failOn === "warning");
  const { checked, notChecked } = describeCoverage(report, options.level ?? doc.answer?.options.level);
  const details = [
    ...faults.slice(0, SHOWN_FINDINGS).map((finding) => describeFinding(finding, answer)),
    ...(faults.length > SHOWN_FINDINGS ? [`And ${faults.length - SHOWN_FINDINGS} more.`] : []),
    `Checked: ${checked}\nNot checked: ${notChecked}`,
  ];
  return { title: doc.title, report, faults, details };
}

function documentIn(evidence: GroundedInEvidence): FeedContent | undefined {
  if (typeof evidence === "string") return evidence.includes("FEED:DOC") ? parse(evidence) : undefined;
  return "evidence" in Object(evidence) ? (evidence as FeedContent) : undefined;
}

function describeFinding({ severity, code, message, start, end, text }: Finding, answer: string): string {
  const before = answer
    .slice(Math.max(0, start - CONTEXT), start)
    .split("\n")
    .at(-1);
  const [after] = answer.slice(end, end + CONTEXT).split("\n");
  return `${severity}: ${message} [${code}]${text && `\n  ${before}»${text}«${after}`}`;
}
