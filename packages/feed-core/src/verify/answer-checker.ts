import type { FeedContent } from "../document/model.js";
import type { Reference, VerifyOptions } from "../document/verify-options.js";
import { FeedError } from "../errors.js";
import { AnswerReader, type JudgedStatement, type Position, START } from "./answer-reader.js";
import { citationFor, type Insertion, inserted } from "./cite.js";
import { indexIds } from "./evidence/ids.js";
import { type Reported, reportStatement } from "./findings.js";
import { type Piece, pieceOf, type Range } from "./judge-statements.js";
import type { CheckedFigure, Finding, VerificationReport } from "./report.js";
import { assertAnswer, resolveSettings, type Settings } from "./settings.js";
import { Summary } from "./summary.js";

/** What a document records as having checked its answer. */
export const VERIFIER_VERSION = "0.2.0";

/** What is known about one piece of an answer. Offsets index the piece. */
export interface PieceOptions extends Pick<VerifyOptions, "references" | "exemptSpans"> {
  /** Adds the citations that its confirmed figures lack. */
  readonly cite?: boolean;
}

/** A piece of an answer that has been judged. Offsets index `text`. */
export interface CheckedPiece {
  /** With the citations that `cite` added. */
  readonly text: string;
  /** Every figure is confirmed or exempt, and every cited id exists. */
  readonly confirmed: boolean;
  readonly figures: readonly CheckedFigure[];
  readonly findings: readonly Finding[];
}

interface Pending extends Piece {
  readonly before: Position;
  readonly after: Position;
  readonly reported: readonly Reported[];
}

/**
 * Judges an answer piece by piece, as it is written. A piece is one or more whole statements, with the white space and
 * list markers around them. Blocks may be appended to the document between pieces.
 */
export class AnswerChecker {
  readonly #doc: FeedContent;
  readonly #options: VerifyOptions;
  readonly #settings: Settings;
  readonly #reader: AnswerReader;
  readonly #summary = new Summary();
  readonly #pending = new WeakMap<CheckedPiece, Pending>();
  readonly #references: Reference[] = [];
  readonly #exemptSpans: Range[] = [];
  #position = START;
  #text = "";
  #isAllConfirmed = true;

  /** @throws FeedError `invalid_option`, `invalid_argument`. */
  constructor(doc: FeedContent, options: VerifyOptions = {}) {
    this.#doc = doc;
    this.#options = options;
    this.#settings = resolveSettings(doc, options);
    this.#reader = new AnswerReader(doc, this.#settings);
  }

  /** The answer so far. */
  get text(): string {
    return this.#text;
  }

  /** The options with which `verify` repeats the check of `text`. An answer with no figure to cite needs no citation. */
  get options(): VerifyOptions {
    const needsNone = this.#summary.citesNothing && this.#isAllConfirmed;
    return {
      ...this.#options,
      ...(needsNone && { requireCitations: false }),
      ...(this.#references.length > 0 && { references: [...this.#references] }),
      ...(this.#exemptSpans.length > 0 && { exemptSpans: [...this.#exemptSpans] }),
    };
  }

  /** Judges the next piece, and leaves the answer as it is. */
  check(written: string, options: PieceOptions = {}): CheckedPiece {
    assertAnswer(written);
    const piece = pieceOf(written, options);
    const statements: JudgedStatement[] = [];
    const after = this.#reader.read(piece, this.#position, (statement) => statements.push(statement));
    // A statement that cites nothing may have its lead-in's citation, which was not meant for it, so it gets its own.
    const added = options.cite
      ? statements.flatMap((one) => citationFor(one, one.sentence.marks.length === 0) ?? [])
      : [];
    if (added.length > 0) {
      // What follows is read in the light of these citations, as it will be when the whole answer is checked again.
      const references = piece.references.map((one) => around(one, added));
      const exemptSpans = piece.exemptSpans.map((one) => around(one, added));
      return this.check(inserted(written, added), { references, exemptSpans });
    }
    const ids = indexIds(this.#doc);
    const reported = statements.map((one) => reportStatement(one, written, this.#settings, ids));
    const [figures, findings] = [
      reported.flatMap(({ statement }) => statement.figures),
      reported.flatMap((one) => one.findings),
    ];
    const confirmed =
      figures.every(({ outcome }) => outcome === "confirmed" || outcome === "exempt") &&
      findings.every(({ code }) => code !== "unknown_citation");
    const checked = { text: written, confirmed, figures, findings };
    this.#pending.set(checked, { ...piece, before: this.#position, after, reported });
    return checked;
  }

  /**
   * Adds a checked piece to the answer.
   *
   * @throws FeedError `invalid_argument` if something else was added since it was checked.
   */
  accept(checked: CheckedPiece): void {
    const piece = this.#pending.get(checked);
    if (piece?.before !== this.#position) {
      throw new FeedError("invalid_argument", "The piece was not checked at this place of the answer. Check it again.");
    }
    const move = <T extends Range>(span: T): T => ({
      ...span,
      start: span.start + this.#text.length,
      end: span.end + this.#text.length,
    });
    for (const { statement, findings, refuses } of piece.reported) {
      const [marks, figures] = [statement.marks.map(move), statement.figures.map(move)];
      this.#summary.add({ statement: { ...move(statement), marks, figures }, findings: findings.map(move), refuses });
    }
    this.#references.push(...piece.references.map(move));
    this.#exemptSpans.push(...piece.exemptSpans.map(move));
    this.#isAllConfirmed &&= checked.confirmed;
    this.#position = piece.after;
    this.#text += piece.text;
  }

  /** Adds text that no model wrote, such as the mark of a withheld statement. It is not judged. */
  skip(text: string): void {
    this.accept(this.check(text, { exemptSpans: text.trim() === "" ? [] : [{ start: 0, end: text.length }] }));
  }

  /** The verdict on the answer so far. Nothing is judged again. */
  report(): VerificationReport {
    return this.#summary.report(this.#text, this.#doc, {
      ...this.#settings,
      ...this.options,
      grounding: this.#settings.grounding,
    });
  }
}

/** Where a span is once the citations are in. One at its very end stays outside it. */
function around<T extends Range>(span: T, insertions: readonly Insertion[]): T {
  const before = (offset: number): number =>
    insertions.reduce((sum, { at, text }) => sum + (at <= offset ? text.length : 0), 0);
  return { ...span, start: span.start + before(span.start), end: span.end + before(span.end - 1) };
}
