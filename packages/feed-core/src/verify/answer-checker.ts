import type { FeedContent } from "../document/model.js";
import type { Reference, VerifyOptions } from "../document/verify-options.js";
import type { CheckedFigure, Finding, VerificationReport } from "./report.js";
import { verify } from "./verify.js";

/** What a document records as having checked its answer. */
export const VERIFIER_VERSION = "0.2.0";

/** What is known about one piece of an answer. Offsets index the piece. */
export type PieceOptions = Pick<VerifyOptions, "references" | "exemptSpans"> & { readonly cite?: boolean };

/** A piece of an answer that has been judged. Offsets index the piece. */
export interface CheckedPiece {
  readonly text: string;
  /** Every figure is confirmed or exempt, and every cited id exists. */
  readonly confirmed: boolean;
  readonly figures: readonly CheckedFigure[];
  readonly findings: readonly Finding[];
}

/** Judges an answer piece by piece, as it is written. */
export class AnswerChecker {
  readonly #doc: FeedContent;
  readonly #options: VerifyOptions;
  readonly #references: Reference[] = [];
  readonly #exemptSpans: { start: number; end: number }[] = [];
  readonly #checked = new WeakMap<CheckedPiece, PieceOptions>();
  #text = "";

  constructor(doc: FeedContent, options: VerifyOptions = {}) {
    this.#doc = doc;
    this.#options = options;
  }

  /** The answer so far. */
  get text(): string {
    return this.#text;
  }

  /** The options with which `verify` repeats the check of `text`. */
  get options(): VerifyOptions {
    return { ...this.#options, references: [...this.#references], exemptSpans: [...this.#exemptSpans] };
  }

  /** Judges the next piece, and leaves the answer as it is. */
  check(text: string, options: PieceOptions = {}): CheckedPiece {
    const offset = this.#text.length;
    const report = verify(this.#text + text, this.#doc, this.#options);
    const known = [...(options.references ?? []), ...(options.exemptSpans ?? [])];
    const own = <T extends { start: number; end: number }>(spans: readonly T[]): T[] =>
      spans
        .filter(({ end }) => end > offset)
        .map((span) => moved(span, -offset))
        .filter((span) => !known.some(({ start, end }) => span.start < end && start < span.end));
    const figures = own(report.statements.flatMap((statement) => statement.figures));
    const findings = own(report.findings);
    const confirmed =
      figures.every(({ outcome }) => outcome === "confirmed" || outcome === "exempt") &&
      findings.every(({ code }) => code !== "unknown_citation");
    const piece = { text, confirmed, figures, findings };
    this.#checked.set(piece, options);
    return piece;
  }

  /** Adds the piece that was last checked to the answer. */
  accept(piece: CheckedPiece): void {
    const { references = [], exemptSpans = [] } = this.#checked.get(piece) ?? {};
    this.#references.push(...references.map((span) => moved(span, this.#text.length)));
    this.#exemptSpans.push(...exemptSpans.map((span) => moved(span, this.#text.length)));
    this.#text += piece.text;
  }

  /** Adds text that no model wrote, such as the mark of a withheld statement. It is not judged. */
  skip(text: string): void {
    this.accept(this.check(text, { exemptSpans: [{ start: 0, end: text.length }] }));
  }

  /** The verdict on the answer so far. */
  report(): VerificationReport {
    return verify(this.#text, this.#doc, this.#options);
  }
}

function moved<T extends { start: number; end: number }>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}
