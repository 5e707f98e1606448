import type { RecordedAnswer } from "./model.js";
import { isNumber, isText, listOf, objectOf } from "./shapes.js";
import { OPTION_SHAPES } from "./verify-options.js";

const hasShape = objectOf(
  { text: isText, claims: listOf(isText), options: objectOf({}, OPTION_SHAPES) },
  { gaps: listOf(objectOf({ start: isNumber, end: isNumber })), checkedBy: isText },
);

/** Whether a value has the shape of a recorded answer. Options of a later release are let through. */
export function isRecordedAnswer(value: unknown): value is RecordedAnswer {
  return hasShape(value);
}
