import { findFences, findRefusal, flatMap } from "@cip-feed/text";
import { type FeedContent, REFUSAL_SENTENCE } from "../document/model.js";
import { FeedError } from "../errors.js";
import type { Claim, Grounds, Statement, Verdict } from "./claim.js";
import { dayOfIso } from "./days.js";
import { Engine, NEIGHBOURS } from "./engine.js";
import { indexEvidence } from "./evidence/evidence-index.js";
import { indexIds, resolveId } from "./evidence/ids.js";
import { Scopes } from "./evidence/scopes.js";
import { type Judged, judgeStatements, overlapping, type Piece } from "./judge-statements.js";
import { readWording, type Wording } from "./reading/wording.js";
import { RULES } from "./rules/index.js";
import type { Rule } from "./rules/rule.js";
import type { Settings } from "./settings.js";
import { MAX_CANDIDATES } from "./support/values.js";
import { assignScopes, type ScopedSentence } from "./text/scope.js";
import { sourceNamesOf } from "./text/source-names.js";
import { readStatements } from "./text/statements.js";

/** A statement with its verdicts. Offsets index the piece. */
export interface JudgedStatement {
  readonly sentence: ScopedSentence;
  readonly judged: readonly Judged[];
  readonly refuses: boolean;
  /** Where a citation would go. */
  readonly masked: string;
}

/** What the next piece of an answer is read with. */
export interface Position {
  readonly last: ScopedSentence | undefined;
  /** The latest figures, which may be the operands of the next. */
  readonly claims: readonly Claim[];
  /** The opening line of a fence that is still open. */
  readonly fence: string;
  /** The white space that the answer ends in. */
  readonly gap: string;
  readonly hasAmount: boolean;
}

export const START: Position = { last: undefined, claims: [], fence: "", gap: "", hasAmount: false };

/** Only this much of a question is read. */
const MAX_QUESTION = 4000;
/** Statements are judged about this many figures at a time, so that memory does not grow with the answer. */
const SECTION_FIGURES = 128;
/** A longer statement is read in parts of this length. */
const MAX_STATEMENT = 2000;
/** No real answer needs more searches of the evidence for operands. */
const MAX_SEARCHES = 300;
/** The report of more would not fit in a small heap. */
const MAX_FIGURES = 250_000;

/** Cuts the pieces of one answer into statements, and has them judged. */
export class AnswerReader {
  /** The evidence that the answer has cited so far. */
  readonly cited: Set<string> = new Set();
  readonly #doc: FeedContent;
  readonly #settings: Settings;
  readonly #engine: Engine;
  readonly #budget = { searches: MAX_SEARCHES };
  /** Of the statements that later ones lean on. */
  readonly #wordings = new WeakMap<ScopedSentence, Wording>();
  #grounds: { readonly size: number; readonly grounds: Grounds } | undefined;

  constructor(doc: FeedContent, settings: Settings, rules: readonly Rule[] = RULES) {
    this.#doc = doc;
    this.#settings = settings;
    this.#engine = new Engine(rules);
  }

  /** Hands each statement of a piece to `take`, and gives the position after it. */
  read(piece: Piece, position: Position, take: (statement: JudgedStatement) => void): Position {
    assertFewStatements(piece.text);
    const { sentences, masked, lead } = this.#split(piece, position);
    const leanedOn = new Set(flatMap(sentences, ({ leadIn, header, heading }) => [leadIn, header, heading])).add(
      sentences.at(-1),
    );
    let { claims, hasAmount } = position;
    let previous = position.last && this.#wordings.get(position.last);
    let section: Statement[] = [];
    let figures = 0;
    let total = 0;
    let pending: { sentence: ScopedSentence; judged: Judged[] } | undefined;
    const finish = (): void => {
      if (pending) this.#finish(pending.sentence, pending.judged, masked, piece, take);
    };
    const flush = (): void => {
      const verdicts = section.length > 0 ? judgeStatements(section, claims, piece, this.#engine) : [];
      for (const [at, { sentence }] of section.entries()) {
        if (pending?.sentence !== sentence) {
          finish();
          pending = { sentence, judged: [] };
        }
        pending.judged.push(...(verdicts[at] ?? []));
      }
      claims = [...claims, ...flatMap(section, (statement) => statement.claims)].slice(-NEIGHBOURS.before);
      [section, figures] = [[], 0];
    };
    for (const [at, sentence] of sentences.entries()) {
      if (this.#settings.level === "citations") {
        this.#finish(sentence, [], masked, piece, take);
        continue;
      }
      if ((sentences[at - 1] ?? position.last)?.line !== sentence.line) previous = undefined;
      for (const [start, end] of partsOf(sentence, masked)) {
        const statement = this.#statement(sentence, masked.slice(start, end), start, previous, !hasAmount);
        const { wording } = statement;
        if (leanedOn.has(sentence)) this.#wordings.set(sentence, wording);
        hasAmount ||= wording.clauses.some(({ amounts }) => amounts > 0);
        // A run of sentences about "he" leans on the last one that has a name.
        if (!previous || wording.mentions.length > 0 || !wording.allCues.has("pronoun")) previous = wording;
        section.push(statement);
        figures += wording.figures.length + 1;
        total += wording.figures.length + 1;
        if (total > MAX_FIGURES) throw tooMany();
        if (figures >= SECTION_FIGURES) flush();
      }
    }
    flush();
    finish();
    const open = findFences(lead + piece.text, "nested").at(-1);
    const fence = open && !open.closed ? `${open.run}${open.language}\n` : "";
    const gap = (piece.text.trim() === "" ? position.gap : "") + piece.text.slice(piece.text.trimEnd().length);
    return { last: sentences.at(-1) ?? position.last, claims, fence, gap: gap.slice(-80), hasAmount };
  }

  #split(piece: Piece, { last, fence, gap }: Position): { sentences: ScopedSentence[]; masked: string; lead: string } {
    const doc = this.#doc;
    const settings = this.#settings;
    const ids = indexIds(doc);
    const sources = sourceNamesOf(doc.evidence);
    const resolver = {
      resolve: (id: string): string | undefined => resolveId(ids, id),
      isData: (id: string): boolean => indexEvidence(doc.evidence, settings).blocksByTerm.has(id.toUpperCase()),
      ...(sources && { sources }),
    };
    // A refusal stays in the text even where it is exempt, so that it is still seen as one.
    const exempt = (settings.exempt ?? []).filter(
      (passage) => ![settings.refusal?.trim(), REFUSAL_SENTENCE].includes(passage.trim()),
    );
    const lead = fence + gap;
    const text = readStatements(lead + piece.text, resolver, exempt);
    const moved = <T extends { start: number; end: number }>(span: T): T => ({
      ...span,
      start: span.start - lead.length,
      end: span.end - lead.length,
    });
    const lines = new Map(text.sentences.map(({ line }) => [line, lead ? moved(line) : line]));
    const own = lead
      ? text.sentences
          .filter(({ start }) => start >= lead.length)
          .map((one) => ({ ...moved(one), line: lines.get(one.line) ?? one.line, marks: one.marks.map(moved) }))
      : text.sentences;
    const masked = text.masked.slice(lead.length);
    const scopes = new Scopes(ids);
    const isSameLine = !(gap + masked.slice(0, own[0]?.start)).includes("\n");
    return { sentences: assignScopes(own, masked, (marks) => scopes.of(marks), { last, isSameLine }), masked, lead };
  }

  #statement(
    sentence: ScopedSentence,
    text: string,
    offset: number,
    previous: Wording | undefined,
    isOpening: boolean,
  ): Statement {
    const grounds = this.#currentGrounds();
    const { index, present } = grounds;
    const { ids, line, leadIn, heading, header } = sentence;
    const cited = ids.size > MAX_CANDIDATES ? [] : flatMap([...ids], (id) => index.byId.get(id) ?? []);
    for (const { evidence } of cited) this.cited.add(evidence.id);
    const leaders = new Set([leadIn, leadIn?.leadIn, leadIn?.leadIn?.leadIn, heading]);
    return {
      wording: readWording(text, line.kind === "row" || line.kind === "header", index, present),
      offset,
      sentence,
      grounds,
      cited,
      header: header && this.#wordings.get(header),
      above: flatMap([...leaders], (leader) => (leader && this.#wordings.get(leader)) ?? []),
      previous,
      isOpening,
      claims: [],
      memo: new Map(),
    };
  }

  // Blocks may be appended between pieces, and the question may name them.
  #currentGrounds(): Grounds {
    const doc = this.#doc;
    const settings = this.#settings;
    if (this.#grounds?.size === doc.evidence.length) return this.#grounds.grounds;
    const index = indexEvidence(doc.evidence, settings);
    const day = settings.today === undefined ? index.lastDay : dayOfIso(settings.today);
    const present = day === undefined ? undefined : { day, isExact: settings.today !== undefined };
    const question = readWording((settings.question ?? "").slice(0, MAX_QUESTION), false, index, present);
    const grounds = { doc, settings, index, question, present, cited: this.cited, budget: this.#budget };
    this.#grounds = { size: doc.evidence.length, grounds };
    return grounds;
  }

  #finish(
    sentence: ScopedSentence,
    judged: readonly Judged[],
    masked: string,
    piece: Piece,
    take: (statement: JudgedStatement) => void,
  ): void {
    const point = findRefusal(masked.slice(sentence.start, sentence.end), this.#settings.refusal);
    const isExempt = overlapping(piece.exemptSpans, sentence).some(
      ({ start, end }) => start <= sentence.start && sentence.end <= end,
    );
    if (isExempt && !point) return;
    // A refusal excuses the figures of the point that it declines.
    const isDeclined = ({ start, verdict }: Judged): boolean =>
      !!point &&
      verdict.outcome !== "confirmed" &&
      start >= sentence.start + point[0] &&
      start < sentence.start + point[1];
    // It confirms none, though. The period that it has no data for, and a figure of the user's own refusal, claim nothing.
    const excused = (one: Judged): Verdict =>
      one.verdict.outcome === "exempt" ||
      one.isDate ||
      this.#settings.refusal?.includes(masked.slice(one.start, one.end))
        ? { outcome: "exempt", status: "unchecked" }
        : { outcome: "unconfirmed", doubt: { code: "uncertain_figure", reason: "is declined", isDeclined: true } };
    const kept = isExempt ? [] : judged.map((one) => (isDeclined(one) ? { ...one, verdict: excused(one) } : one));
    take({ sentence, judged: kept, refuses: point !== undefined, masked });
  }
}

function partsOf({ start, end }: ScopedSentence, masked: string): [number, number][] {
  const parts: [number, number][] = [];
  let from = start;
  while (end - from > MAX_STATEMENT) {
    const window = masked.slice(from + MAX_STATEMENT / 2, from + MAX_STATEMENT);
    const cut = [", ", " "].map((mark) => window.lastIndexOf(mark)).find((at) => at >= 0) ?? window.length - 1;
    parts.push([from, from + MAX_STATEMENT / 2 + cut + 1]);
    from += MAX_STATEMENT / 2 + cut + 1;
  }
  return [...parts, [from, end]];
}

// A rough count refuses the answer before splitting holds all its statements at once.
function assertFewStatements(text: string): void {
  if (text.length <= MAX_FIGURES) return;
  const ends = /[.!?]\s+|[。！？]|\n\s*|(?<![\w.,:/-])\d/g;
  for (let count = 0; ends.test(text); count++) if (count > MAX_FIGURES) throw tooMany();
}

function tooMany(): FeedError {
  return new FeedError("answer_too_large", "The answer has over 250,000 statements and figures. Verify it in parts.");
}
