import { flatMap } from "@cip-feed/text";
import type { Reference } from "../document/verify-options.js";
import { checkReference } from "../query/references/check-reference.js";
import { type Claim, type Statement, supportOf, type Verdict } from "./claim.js";
import type { Engine } from "./engine.js";
import { claimOf } from "./reading/claims.js";
import { quotationsIn } from "./reading/quotations.js";
import { isBackground } from "./support/candidates.js";
import { isOperator } from "./support/exemptions.js";
import { referenceSupport } from "./support/references.js";

/** A range of offsets. `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A piece of an answer, with what is known about parts of it. */
export interface Piece {
  readonly text: string;
  readonly references: readonly Reference[];
  readonly exemptSpans: readonly Range[];
}

/** A figure, a word or a quotation with its verdict. Offsets index the piece. */
export interface Judged extends Range {
  readonly verdict: Verdict;
  /** It is the name, month or year of what is talked about, and needs no citation of its own. */
  readonly isBackground: boolean;
  readonly isDate: boolean;
  /** Its statement says that it is a guess. */
  readonly isInference: boolean;
}

/** The ranges that overlap one, among ranges that are in order. */
export function overlapping<T extends Range>(ranges: readonly T[], { start, end }: Range): T[] {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle] as T).end <= start) low = middle + 1;
    else high = middle;
  }
  while ((ranges[high]?.start ?? end) < end) high++;
  return ranges.slice(low, high);
}

/** Judges statements that follow each other, and gives each one's verdicts in the order of its text. */
export function judgeStatements(
  statements: readonly Statement[],
  earlier: readonly Claim[],
  piece: Piece,
  engine: Engine,
): Judged[][] {
  for (const statement of statements) addClaims(statement, piece, engine);
  engine.judge([...earlier, ...flatMap(statements, ({ claims }) => claims)]);
  return statements.map((statement) => verdictsOf(statement, engine));
}

function addClaims(statement: Statement, piece: Piece, engine: Engine): void {
  const { wording, offset, claims } = statement;

  for (const figure of wording.figures) {
    if (figure.kind !== "weekdays") claims.push(claimOf(figure, statement));
  }
  for (const claim of claims.filter(isOperator)) claim.verdict = { outcome: "exempt", status: "given" };
  if (piece.references.length + piece.exemptSpans.length === 0) return;
  for (const claim of claims) {
    const place = { start: offset + claim.figure.start, end: offset + claim.figure.end };
    const [reference] = overlapping(piece.references, place);
    if (reference) claim.verdict = referenceVerdict(claim, reference, piece.text, engine);
    else if (overlapping(piece.exemptSpans, place).length > 0)
      claim.verdict = { outcome: "exempt", status: "unchecked" };
  }
}

function referenceVerdict(claim: Claim, reference: Reference, text: string, engine: Engine): Verdict | undefined {
  const { doc, settings } = claim.statement.grounds;
  const checked = checkReference(text, reference, { ...settings, document: doc });
  if (checked.fault !== undefined) {
    const reason = `is not what ${reference.formula} gives${checked.expected ? `, which is ${checked.expected}` : ""}`;
    return { outcome: "contradicted", rule: "value", objection: { code: "wrong_value", reason } };
  }
  const support = referenceSupport(claim, checked.term, reference.formula);
  return support && engine.weigh(claim, support);
}

function verdictsOf(statement: Statement, engine: Engine): Judged[] {
  const { wording, above, offset, claims, sentence, grounds } = statement;
  const isInference = wording.allCues.has("inference") || (above[0]?.allCues.has("inference") ?? false);
  const judged: Judged[] = [];
  const add = ({ start, end, kind }: Range & { kind?: string }, verdict: Verdict, background = false): void => {
    const isDate = kind === "date";
    judged.push({ start: offset + start, end: offset + end, verdict, isBackground: background, isDate, isInference });
  };
  const objected = new Map<Claim, Verdict>();
  for (const { at, rule, ...objection } of engine.faultsIn(statement)) {
    if (!("figure" in at)) add(at, { outcome: "contradicted", rule, objection });
    else if (!objected.has(at)) objected.set(at, { outcome: "contradicted", rule, objection });
  }
  const quoted = quotationsIn(statement).filter(({ source }) => source);
  for (const claim of claims) {
    // The figures within a quotation stand with it.
    if (overlapping(quoted, claim.figure).length > 0) continue;
    const verdict = objected.get(claim) ?? (claim.verdict as Verdict);
    const support = supportOf(claim);
    if (verdict.outcome !== "exempt" || verdict.status !== "ignored")
      add(claim.figure, verdict, !!support && (!!support.block || isBackground(claim, support.fact)));
  }
  for (const quotation of quotationsIn(statement)) {
    const { source, terms } = quotation;
    if (!source) continue;
    const { id } = source.block.evidence;
    const isMiscited = sentence.firm && terms.length > 2 && !grounds.cited.has(id);
    const doubt = { code: "wrong_citation", reason: `is not in the cited evidence, but in ${id}`, source } as const;
    add(
      quotation,
      isMiscited ? { outcome: "unconfirmed", doubt } : { outcome: "confirmed", support: { facts: [], quoted: source } },
    );
  }
  return judged.sort((a, b) => a.start - b.start);
}

/** A text with its references and exempt spans, in the order of the text. */
export function pieceOf(text: string, { references = [], exemptSpans = [] }: Partial<Omit<Piece, "text">>): Piece {
  const inOrder = <T extends Range>(ranges: readonly T[]): T[] => ranges.toSorted((a, b) => a.start - b.start);
  return { text, references: inOrder(references), exemptSpans: inOrder(exemptSpans) };
}
