import type { Messages } from "@cip/core";
import { helpNumbersIn, sendsToHelp, telephoneNumbersIn } from "@cip/core/kit";
import {
  type FeedContent,
  type Finding,
  REFUSAL_SENTENCE,
  type ResolvedText,
  resolveReferences,
  type VerifyOptions,
} from "@feed/core";
import { AnswerRecord, type Draft, type Judged, type RemovedStatement } from "./answer-record.js";
import { leftOutNote } from "./left-out-note.js";
import { edit, overlap, relocated } from "./stretch.js";

/** What an answer is held against. */
export interface GateSettings {
  /** It may grow while the answer is written. */
  readonly document: FeedContent;
  /** `exemptFiguresOf` takes the domain's own texts. */
  readonly options: VerifyOptions;
  readonly messages: Messages;
  /** Outside strict grounding, `"remove"` also withholds a statement that only drew a warning. */
  readonly onUncertain?: "keep" | "remove";
}

/** Where a statement stands. */
export interface Place {
  /** The answer up to the statement, with its list or heading mark. */
  readonly before: string;
  /** `"row"` in a table and `"item"` in a list. */
  readonly kind: string;
  /** Whether the model will be asked to mend a failure. The gate then records none. */
  readonly canRepair?: boolean;
}

/** Masking one figure can take away the support of another. After this many rounds all of them are masked. */
const MASKING_ROUNDS = 3;

const FEED_REFUSAL = new RegExp(`${REFUSAL_SENTENCE.slice(0, -1)}\\.?`, "g");

/** A page shows `&#55;` as 7, so it is judged as one. */
const DIGIT_ENTITY = /&#(?:0{0,5}(4[89]|5[0-7])|x0{0,4}3(\d));/gi;

/** Takes an answer a statement at a time, and releases it, masks a figure in it, or leaves a mark in its place. */
export class StatementGate {
  readonly record: AnswerRecord;
  readonly #settings: GateSettings;
  readonly #ownLines: ReadonlySet<string>;
  #resolved: ResolvedText = { text: "", references: [], problems: [] };
  #leadIn = "";

  constructor(settings: GateSettings) {
    this.#settings = settings;
    this.#ownLines = new Set(settings.options.exemptFiguresOf?.flatMap(telephoneNumbersIn));
    this.record = new AnswerRecord(settings.document, settings.options);
  }

  /** Puts in the values of a statement's references. `check` comes next, on this text or on a masked form of it. */
  resolve(statement: string): string {
    const { document, options, messages } = this.#settings;
    const text = statement
      .replace(FEED_REFUSAL, () => messages.refusal)
      .replace(DIGIT_ENTITY, (_, decimal, hex) => hex ?? String(decimal - 48));
    this.#resolved = resolveReferences(text, { ...options, document });
    return this.#resolved.text;
  }

  /** The text to release. With a `reason`, the statement failed and the text is a mark. */
  check(text: string, { before, kind, canRepair }: Place): { text: string; reason?: string } {
    this.record.moveTo(before);
    const { judged, problems } = this.#judge(text, before);
    // The items under "Call a doctor if:" are part of that advice.
    const leadIn = kind === "item" ? this.#leadIn : "";
    if (kind !== "item" && kind !== "inline") this.#leadIn = "";
    if (kind !== "item" && (kind === "heading" || /[:：][*_]*$/.test(text))) this.#leadIn = text;

    if (problems.length === 0 && this.#faultsOf(judged).length === 0) return this.#release(judged);
    const removed = this.#describe(judged, problems);
    // A fence that lost its opening line would turn the rest of the answer into code.
    if (kind === "fence" || judged.draft.exemptSpans.length > 0 || sendsToHelp(text) || sendsToHelp(leadIn)) {
      return this.#release(this.#masked(this.#mask({ ...judged.draft, removed }, problems)));
    }
    const mark = this.#markFor(text, kind, removed);
    if (!canRepair) this.record.add(this.record.judge(mark));
    return { text: mark.text, reason: removed.reason };
  }

  /** Why a statement would fail if it came next. */
  preview(statement: string): string | undefined {
    const { judged, problems } = this.#judge(this.resolve(statement), this.record.text);
    return this.#describe(judged, problems).reason || undefined;
  }

  /** What the reader must be told after the answer: what its totals leave out, or that nothing of it is left. */
  finish(released: string): string | undefined {
    this.record.moveTo(released);
    const { document, messages } = this.#settings;
    const { statements } = this.record;
    if (statements.length > 0 && statements.every(({ draft }) => draft.gaps[0]?.kind === "statement"))
      return messages.refusal;
    return leftOutNote(
      statements.flatMap(({ figures }) => figures),
      document,
      messages,
    );
  }

  /** `problems` are the references that gave no value. */
  #judge(text: string, before: string): { judged: Judged; problems: Finding[] } {
    const resolved = this.#resolved;
    const helpLines = helpNumbersIn(text, { ownLines: this.#ownLines, before });
    const references = relocated(resolved.references, resolved.text, text);
    const problems = relocated(resolved.problems, resolved.text, text).map(
      (problem): Finding => ({ ...problem, code: "invalid_reference", rule: "reference", severity: "error" }),
    );
    return { judged: this.record.judge({ text, references, exemptSpans: helpLines, gaps: [] }), problems };
  }

  #release(judged: Judged): { text: string } {
    this.record.add(judged);
    return { text: judged.text };
  }

  /** What keeps a statement from the reader. */
  #faultsOf({ figures, findings }: Judged): Finding[] {
    const { document, options, onUncertain } = this.#settings;
    const isStrict = (options.grounding ?? document.grounding) === "strict";
    const barred = figures.filter(
      ({ outcome }) => outcome === "contradicted" || (isStrict && outcome === "unconfirmed"),
    );
    const faults = findings.filter(
      (finding) =>
        finding.code !== "no_citation" &&
        (finding.severity === "error" || onUncertain === "remove" || barred.some((figure) => overlap(figure, finding))),
    );
    const unexplained = barred
      .filter((figure) => !faults.some((fault) => overlap(figure, fault)))
      .map(({ start, end, text }): Finding => {
        const message = `Nothing in the evidence confirms "${text}".`;
        return { start, end, text, message, code: "unsupported_figure", rule: "unconfirmed", severity: "error" };
      });
    return [...faults, ...unexplained];
  }

  /** The ids and numbers inside a broken reference would only add noise to its own message. */
  #describe(judged: Judged, problems: readonly Finding[]): RemovedStatement {
    const [text, findings] =
      problems.length > 0 ? [judged.draft.text, problems] : [judged.text, this.#faultsOf(judged)];
    return { text, findings, reason: [...new Set(findings.map(({ message }) => message))].join(" ") };
  }

  /** Advice to get help stands, without the figures that are not confirmed. */
  #masked(first: Draft): Judged {
    let draft = first;
    for (let round = 1; ; round++) {
      const judged = this.record.judge({ ...draft, isFinal: true });
      const faults = this.#faultsOf(judged);
      if (faults.length === 0 || round > MASKING_ROUNDS) return judged;
      const others = round === MASKING_ROUNDS ? judged.figures.filter(({ outcome }) => outcome !== "exempt") : [];
      draft = this.#mask(draft, [...faults, ...others]);
    }
  }

  #mask(draft: Draft, faults: readonly { start: number; end: number; code?: string }[]): Draft {
    const { withheldFigure } = this.#settings.messages;
    const { text, inserted, move } = edit(
      draft.text,
      faults.map(({ start, end, code }) => {
        if (code !== "unknown_citation") return { start, end, text: withheldFigure };
        return { start: draft.text.slice(0, start).trimEnd().length, end, text: "" };
      }),
    );
    const masks = inserted.filter(({ start, end }) => end > start);
    return {
      ...draft,
      text,
      references: move(draft.references),
      exemptSpans: [...move(draft.exemptSpans), ...masks],
      gaps: [...move(draft.gaps), ...masks.map((mask) => ({ ...mask, kind: "figure" as const }))].sort(
        (a, b) => a.start - b.start,
      ),
    };
  }

  /** A table keeps its row, and bold type that runs on into another statement its half of the pair. */
  #markFor(statement: string, kind: string, removed: RemovedStatement): Draft {
    const { withheld } = this.#settings.messages;
    const cells = statement
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/).length;
    const bold = statement.split("**").length % 2 === 0 ? "**" : "";
    const opensBold = /(?:^|\s)\*\*\S/.test(statement);
    const [head, tail] = kind === "row" ? ["| ", " |".repeat(cells)] : opensBold ? [bold, ""] : ["", bold];
    const span = { start: head.length, end: head.length + withheld.length };
    return {
      text: head + withheld + tail,
      references: [],
      exemptSpans: [span],
      gaps: [{ ...span, kind: "statement" }],
      removed,
      isFinal: true,
    };
  }
}
