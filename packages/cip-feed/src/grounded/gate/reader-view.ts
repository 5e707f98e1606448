import { codeClosing } from "@cip-feed/text";
import {
  type CheckedFigure,
  type FeedContent,
  type FigureSource,
  type ReceiptOptions,
  receiptOf,
  stripCitations,
} from "@feed/core";
import type { Gap, Released } from "./answer-record.js";
import { type Stretch, shifted } from "./stretch.js";

/** A figure that the reader gets. Offsets index the text without citation marks. */
export interface ReleasedFigure extends Stretch {
  readonly text: string;
  /** Code confirmed it. Only `standard` and `open` grounding release a figure that nobody checked. */
  readonly checked: boolean;
  /** Where it came from, in words that code wrote. Unset if it is not checked. */
  readonly receipt?: string;
  readonly sources: readonly FigureSource[];
  readonly formula?: string;
  /** With the option `receiptRows`, the records behind a figure that comes from one block. */
  readonly rows?: readonly Readonly<Record<string, string>>[];
}

/** All or part of an answer, with nothing in it that a consumer may not see. */
export interface ReaderView {
  /** Without citation marks. */
  readonly plainText: string;
  readonly figures: readonly ReleasedFigure[];
  readonly gaps: readonly Gap[];
}

/** What a view is made from. */
export interface ViewSource {
  readonly answer: string;
  readonly statements: readonly Released[];
  readonly document: FeedContent;
  readonly receipts: ReceiptOptions;
}

/** The reader's view of the answer from an offset on. The views of an answer's chunks add up to that of the whole. */
export function readerView({ answer, statements, document, receipts }: ViewSource, from = 0): ReaderView {
  const figures: ReleasedFigure[] = [];
  const gaps: Gap[] = [];
  let plainText = "";
  let done = from;
  for (const statement of statements.slice(statements.findLastIndex(({ start }) => start < from) + 1)) {
    const { start, text, draft } = statement;
    if (!answer.startsWith(text, start)) continue;
    plainText += answer.slice(done, start);
    done = start + text.length;
    const isCode = draft.references.length === 0 && /\[E\d/.test(text) && codeClosing(answer.slice(0, start)) !== "";
    const shown = statement.figures.filter(({ outcome }) => outcome !== "exempt");
    let at = 0;
    const addUpTo = (end: number): void => {
      const words = text.slice(at, end);
      // The letter keeps words in the middle of a line from being read as its start.
      plainText += isCode ? words : at === 0 ? stripCitations(words) : stripCitations(`x${words}`).slice(1);
    };
    for (const part of [...shown, ...draft.gaps].sort((a, b) => a.start - b.start)) {
      if (part.start < at) continue;
      addUpTo(part.start);
      const by = plainText.length - part.start;
      if ("kind" in part) gaps.push(...shifted([part], by));
      else figures.push(...shifted([describedOnce(part, document, receipts)], by));
      plainText += text.slice(part.start, part.end);
      at = part.end;
    }
    addUpTo(text.length);
  }
  return { plainText: plainText + answer.slice(done), figures, gaps };
}

/** A streamed figure is in a chunk and again in the result. */
const described = new WeakMap<CheckedFigure, ReleasedFigure>();

function describedOnce(figure: CheckedFigure, document: FeedContent, receipts: ReceiptOptions): ReleasedFigure {
  const released = described.get(figure) ?? describe(figure, document, receipts);
  described.set(figure, released);
  return released;
}

function describe(figure: CheckedFigure, document: FeedContent, receipts: ReceiptOptions): ReleasedFigure {
  const { start, end, text, sources, formula } = figure;
  if (figure.outcome !== "confirmed") return { start, end, text, checked: false, sources: [] };
  const receipt = receiptOf(figure, document, receipts);
  return { start, end, text, checked: true, ...(receipt && { receipt }), sources, ...(formula && { formula }) };
}
