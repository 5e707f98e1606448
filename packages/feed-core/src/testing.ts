import type { FeedContent } from "./document/model.js";
import type { VerifyOptions } from "./document/verify-options.js";
import { parse } from "./format/parse/parse.js";
import { describeCoverage } from "./format/render/coverage.js";
import type { Finding } from "./verify/report.js";
import { verify } from "./verify/verify.js";

/** Settings of `toBeGroundedIn`: those of `verify`, and how mild a finding fails. */
export interface GroundedInOptions extends VerifyOptions {
  /** Default `"error"`. */
  readonly failOn?: "error" | "warning";
}

/** The type of the matcher, for the `Matchers` interface of Vitest or Jest to extend. */
export interface FeedMatchers<Result = void> {
  /** Passes where `verify` passes the answer against a document, or against its Markdown or HTML. */
  toBeGroundedIn(doc: FeedContent | string, options?: GroundedInOptions): Result;
}

declare global {
  namespace jest {
    // Vitest's `Assertion` extends this interface too.
    interface Matchers<R, T> extends FeedMatchers<R> {}
  }
}

const SHOWN_FINDINGS = 20;
const CONTEXT = 50;

/** A matcher for Vitest and Jest. Add it with `expect.extend({ toBeGroundedIn })`. */
export function toBeGroundedIn(
  answer: unknown,
  doc: FeedContent | string,
  { failOn = "error", ...options }: GroundedInOptions = {},
): { pass: boolean; message: () => string } {
  // A wrong argument throws, so that `.not` cannot pass by it.
  const content = typeof doc === "string" ? parse(doc) : doc;
  const report = verify(answer as string, content, options);
  const faults = report.findings.filter(({ severity }) => severity === "error" || failOn === "warning");
  const message = (): string => {
    const { checked, notChecked } = describeCoverage(report, options.level ?? content.answer?.options.level);
    return [
      `Expected the answer ${faults.length === 0 ? "not " : ""}to be grounded in ${JSON.stringify(content.title)}.`,
      ...faults.slice(0, SHOWN_FINDINGS).map((finding) => describeFinding(finding, answer as string)),
      ...(faults.length > SHOWN_FINDINGS ? [`And ${faults.length - SHOWN_FINDINGS} more.`] : []),
      `Checked: ${checked}\nNot checked: ${notChecked}`,
    ].join("\n\n");
  };
  return { pass: faults.length === 0, message };
}

function describeFinding({ severity, code, message, start, end, text }: Finding, answer: string): string {
  const before = answer
    .slice(Math.max(0, start - CONTEXT), start)
    .split("\n")
    .at(-1);
  const [after] = answer.slice(end, end + CONTEXT).split("\n");
  return `${severity}: ${message} [${code}]${text && `\n  ${before}»${text}«${after}`}`;
}
