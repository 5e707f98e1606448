import {
  cite,
  type FeedDocument,
  type Finding,
  type Statement,
  stripCitations,
  type VerificationReport,
  type VerifyOptions,
  verify,
} from "@feed/core";
import { removeStatements } from "./remove-statements.js";

/** How much of the released text a block is read with: a figure may follow from those just before it. */
const CONTEXT_LENGTH = 1500;

/** Removing a statement can undo another's support. After this many rounds the whole block goes. */
const MAX_ROUNDS = 4;

/** A statement of the model's that was withheld. It may hold a wrong figure: log it, do not show it. */
export interface RemovedStatement {
  readonly text: string;
  readonly reason: string;
  /** The verifier's findings, with offsets into `text`. Empty when it only went with a statement that it hung on. */
  readonly findings: readonly Finding[];
}

/** What a block is held against. */
export interface BlockRules {
  readonly evidence: FeedDocument;
  readonly options: VerifyOptions;
  readonly onUncertain: "keep" | "remove";
}

interface JudgedStatement extends Statement {
  readonly faults: readonly Finding[];
}

/** Mends a block's citations, and removes statements until all that are left pass. */
export function checkBlock(
  block: string,
  released: string,
  rules: BlockRules,
): { text: string; removed: RemovedStatement[] } {
  const context = lastParagraphs(released);
  let removed: RemovedStatement[] = [];
  let text = block;
  for (let round = 1; text !== ""; round++) {
    text = cite(text, rules.evidence, rules.options);
    let report = verify(context + text, rules.evidence, rules.options);
    if (upsetsContext(report, context, rules)) {
      text = cite(stripCitations(text).trim(), rules.evidence, rules.options);
      report = verify(context + text, rules.evidence, rules.options);
    }
    const statements = statementsOfBlock(report, context.length, rules);
    const failed = statements.filter(({ faults }) => faults.length > 0);
    if (failed.length === 0) break;

    const rest = removeStatements(text, statements, new Set(round < MAX_ROUNDS ? failed : statements));
    const dependents = round < MAX_ROUNDS ? rest.alsoGone : statements.filter(({ faults }) => faults.length === 0);
    removed = removed.concat([...failed, ...dependents.filter(({ status }) => status !== "unchecked")].map(describe));
    text = round < MAX_ROUNDS ? rest.text : "";
  }
  return { text, removed };
}

function lastParagraphs(released: string): string {
  const start = released.length <= CONTEXT_LENGTH ? 0 : released.indexOf("\n\n", released.length - CONTEXT_LENGTH);
  const tail = start < 0 ? "" : released.slice(start).trim();
  // Half of a code fence would hide the block's figures from the verifier.
  return tail === "" || /```|~~~/.test(tail) ? "" : `${tail}\n\n`;
}

/** A citation that opens a block may be read as closing the one before, which can no longer be changed. */
function upsetsContext(withBlock: VerificationReport, context: string, { evidence, options }: BlockRules): boolean {
  const errorsInContext = ({ findings }: VerificationReport): number =>
    findings.filter((finding) => isFault(finding) && finding.start < context.length).length;
  const errors = errorsInContext(withBlock);
  return errors > 0 && errors > errorsInContext(verify(context, evidence, options));
}

/** That nothing is cited is a fault of the whole answer, which is settled at its end. */
function isFault({ code, severity }: Finding, onUncertain: BlockRules["onUncertain"] = "keep"): boolean {
  return code !== "no_citation" && (severity === "error" || onUncertain === "remove");
}

/** The block's statements, with offsets into the block, each with the findings that keep it from the reader. */
function statementsOfBlock(report: VerificationReport, offset: number, { onUncertain }: BlockRules): JudgedStatement[] {
  const faults = report.findings
    .filter((finding) => isFault(finding, onUncertain) && finding.start >= offset)
    .toSorted((a, b) => a.start - b.start);

  const statements = report.statements.filter(({ end }) => end > offset);
  let next = 0;
  return statements.map((statement, index) => {
    const first = next;
    while ((faults[next]?.start ?? Infinity) < (statements[index + 1]?.start ?? Infinity)) next++;
    const own = faults.slice(first, next).map((finding) => shift(finding, statement.start));
    return { ...shift(statement, offset), faults: own };
  });
}

function shift<Part extends Statement | Finding>(part: Part, by: number): Part {
  return { ...part, start: part.start - by, end: part.end - by };
}

function describe({ text, faults }: JudgedStatement): RemovedStatement {
  const reason = faults.map(({ message }) => message).join(" ");
  return { text, reason: reason || "It could not stand without a statement that was removed.", findings: faults };
}
