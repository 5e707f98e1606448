import { breakdownsOf } from "@feed/core/kit";
import type { ReaderView } from "../grounded/gate/reader-view.js";
import type { GroundedResult } from "../grounded/grounded-result.js";
import type { AnswerEvent, ShownFigure } from "./answer-event.js";

/** The events of released text. Each field is picked by name, so that nothing else can reach the consumer. */
export function* textEvents({ plainText, figures, gaps }: ReaderView, sentRows: Set<string>): Generator<AnswerEvent> {
  const shown: ShownFigure[] = [];
  for (const { start, end, checked, receipt, rows, sources } of figures) {
    const id = rows?.length ? sources[0]?.id : undefined;
    if (rows && id && !sentRows.has(id)) {
      sentRows.add(id);
      yield { type: "rows", id, rows };
    }
    shown.push({ start, end, checked, ...(receipt && { receipt }), ...(id && { rows: id }) });
  }
  yield { type: "text", text: plainText, figures: shown, gaps: gaps.map(({ start, end }) => ({ start, end })) };
}

export function* closingEvents({
  document,
  figures,
}: Pick<GroundedResult, "document" | "figures">): Generator<AnswerEvent> {
  const sources = figures.flatMap((figure) => figure.sources);
  for (const breakdown of breakdownsOf(document, sources, document.answer?.options.locale)) {
    yield { type: "breakdown", breakdown };
  }
  yield { type: "done" };
}

/** A finished answer as the events that the element shows, for `run` in place of `stream`, or to store a chat. */
export function answerEvents(
  result: Pick<GroundedResult, "plainContent" | "figures" | "gaps" | "document">,
): AnswerEvent[] {
  return [...textEvents({ ...result, plainText: result.plainContent }, new Set()), ...closingEvents(result)];
}
