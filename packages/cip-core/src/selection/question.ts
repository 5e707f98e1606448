import { CipError } from "../errors.js";

const MAX_QUESTION_LENGTH = 100_000;

/** Refuses a question that is not text, or is past the limit. */
export function checkQuestion(input: unknown): asserts input is string {
  if (typeof input !== "string")
    throw new CipError("invalid_argument", `The question must be text, not ${typeof input}.`);
  if (input.length <= MAX_QUESTION_LENGTH) return;
  throw new CipError(
    "input_too_long",
    `The question has ${input.length} characters, and the limit is 100,000. Pass long material as data.`,
  );
}
