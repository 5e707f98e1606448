import type { RecordedAnswer, VerifyOptions } from "./model.js";
import { GROUNDINGS } from "./vocabulary.js";

const isText = (value: unknown): boolean => typeof value === "string";
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const OPTION_CHECKS: Record<keyof VerifyOptions, (value: unknown) => boolean> = {
  level: (value) => value === "figures" || value === "citations",
  question: isText,
  grounding: (value) => GROUNDINGS.some((mode) => mode === value),
  requireCitations: (value) => typeof value === "boolean",
  aliases: (value) => isRecord(value) && Object.values(value).every(isTextList),
  locale: isText,
  exempt: isTextList,
  refusal: isText,
};

/** Whether a value has the shape of a recorded answer. Options of a later release are let through. */
export function isRecordedAnswer(value: unknown): value is RecordedAnswer {
  if (!isRecord(value)) return false;
  const { text, options, claims } = value;
  return (
    isText(text) &&
    isTextList(claims) &&
    isRecord(options) &&
    Object.entries(OPTION_CHECKS).every(([name, fits]) => options[name] === undefined || fits(options[name]))
  );
}
