import {
  AnswerChecker,
  type CheckedFigure,
  type CheckedPiece,
  type FeedContent,
  type Finding,
  type Reference,
  type VerificationReport,
  type VerifyOptions,
} from "@feed/core";
import { type Stretch, shifted } from "./stretch.js";

/** What the model said and the reader did not get. It may hold a wrong figure: log it, do not show it. */
export interface RemovedStatement {
  readonly text: string;
  readonly reason: string;
  /** The verifier's findings, with offsets into `text`. */
  readonly findings: readonly Finding[];
}

/** Where a mark stands for something that was withheld. */
export interface Gap extends Stretch {
  readonly kind: "statement" | "figure";
}

/** A statement to judge. Offsets index `text`. */
export interface Draft {
  readonly text: string;
  readonly references: readonly Reference[];
  /** Help lines and marks, which are no claims about the data. */
  readonly exemptSpans: readonly Stretch[];
  readonly gaps: readonly Gap[];
  readonly removed?: RemovedStatement;
  /** No citation is added, since it would move the marks. */
  readonly isFinal?: boolean;
}

/** A statement as it was judged, with any citations that were added. Offsets index `text`. */
export interface Judged {
  readonly text: string;
  readonly figures: readonly CheckedFigure[];
  readonly findings: readonly Finding[];
  readonly draft: Draft;
  readonly piece: CheckedPiece;
}

/** A statement of the answer, which begins at `start`. */
export interface Released extends Judged {
  readonly start: number;
}

/** The quote, list and heading marks before a statement, which are judged with it. */
const LEAD = /(?:(?:^|\n)[ \t>]*(?:(?:[-*+•]|#{1,6}|\d{1,9}[.)])[ \t]+)*|[ \t]*)$/;
const LONGEST_LEAD = 80;

/** The statements that were released, kept in step with an answer to which others add text of their own. */
export class AnswerRecord {
  readonly #document: FeedContent;
  readonly #options: VerifyOptions;
  #checker: AnswerChecker;
  #statements: Released[] = [];
  #lead = "";
  readonly #takenBack = new Map<string, Draft>();

  constructor(document: FeedContent, options: VerifyOptions) {
    this.#document = document;
    this.#options = options;
    this.#checker = new AnswerChecker(document, options);
  }

  get text(): string {
    return this.#checker.text;
  }

  get statements(): readonly Released[] {
    return this.#statements;
  }

  /** The options with which `verify` repeats the check. */
  get options(): VerifyOptions {
    return this.#checker.options;
  }

  /** Brings the record to this text. What it does not know of it was written by no model, and is not judged. */
  moveTo(answer: string): void {
    // On a long answer this is many times faster than `startsWith`.
    if (answer.slice(0, this.text.length) !== this.text) this.#startOver();
    for (const { start, end, draft } of this.#takenBackIn(answer)) {
      if (start < this.text.length) continue;
      this.#skipTo(answer.slice(0, start));
      const judged = this.judge(draft);
      if (judged.text === answer.slice(start, end)) this.add(judged);
    }
    this.#skipTo(answer);
  }

  /** Judges the next statement, and leaves the record as it is. */
  judge(draft: Draft): Judged {
    const { length } = this.#lead;
    const piece = this.#checker.check(this.#lead + draft.text, {
      references: shifted(draft.references, length),
      exemptSpans: shifted(draft.exemptSpans, length),
      cite: !draft.isFinal,
    });
    const [figures, findings] = [shifted(piece.figures, -length), shifted(piece.findings, -length)];
    return { text: piece.text.slice(length), figures, findings, draft, piece };
  }

  add(judged: Judged): void {
    this.#statements.push({ ...judged, start: this.text.length + this.#lead.length });
    this.#checker.accept(judged.piece);
    this.#lead = "";
  }

  /** Takes in the end of the answer, and gives the verdict on all of it. */
  close(answer: string): VerificationReport {
    this.moveTo(answer);
    if (this.#lead !== "") this.#checker.skip(this.#lead);
    this.#lead = "";
    return this.#checker.report();
  }

  /** An evaluator took back statements that had passed. Those that it did not change may come again. */
  #startOver(): void {
    for (const { text, draft } of this.#statements) if (text !== "") this.#takenBack.set(text, draft);
    this.#checker = new AnswerChecker(this.#document, this.#options);
    this.#statements = [];
  }

  #takenBackIn(answer: string): (Stretch & { readonly draft: Draft })[] {
    const found = [];
    for (const [text, draft] of this.#takenBack) {
      for (
        let start = answer.indexOf(text, this.text.length);
        start >= 0;
        start = answer.indexOf(text, start + text.length)
      ) {
        found.push({ start, end: start + text.length, draft });
      }
    }
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  #skipTo(answer: string): void {
    const added = answer.slice(this.text.length);
    const lead = LEAD.exec(added.slice(-LONGEST_LEAD))?.[0] ?? "";
    const fixed = added.slice(0, added.length - lead.length);
    this.#lead = fixed.trim() === "" ? added : lead;
    if (fixed.trim() !== "") this.#checker.skip(fixed);
  }
}
