import { CipError } from "../../errors.js";
import { throwIfAborted, unlessAborted } from "../../llm/abort.js";
import type { Evaluation, EvaluationContext, Evaluator, OnViolation, Verdict } from "../evaluator.js";

const UNITS: readonly unknown[] = ["sentence", "block", "answer"];
const MODES: readonly unknown[] = [undefined, "redact", "halt", "retry"];

/** An evaluator at work on one reply. Whatever goes wrong in it blocks the text. */
export class StartedEvaluator {
  readonly evaluator: Evaluator;
  readonly #evaluation: Evaluation;
  readonly #signal: AbortSignal | undefined;

  constructor(evaluator: Evaluator, context: EvaluationContext) {
    this.evaluator = evaluator;
    this.#signal = context.signal;
    try {
      this.#evaluation = evaluator.start(context);
    } catch (error) {
      this.#evaluation = { check: () => failure(error) };
    }
  }

  async check(text: string, released: string): Promise<Verdict> {
    try {
      const verdict = await unlessAborted(this.#evaluation.check(text, released), this.#signal);
      return isVerdict(verdict) ? verdict : { action: "block", reason: "The evaluator gave no valid verdict." };
    } catch (error) {
      throwIfAborted(this.#signal);
      return failure(error);
    }
  }

  /** The text to add at the end, as a `replace`; a failure comes back as a `block`. */
  async finish(released: string): Promise<Verdict> {
    try {
      const text = await unlessAborted(this.#evaluation?.finish?.(released), this.#signal);
      return typeof text === "string" ? { action: "replace", text } : { action: "pass" };
    } catch (error) {
      throwIfAborted(this.#signal);
      return failure(error);
    }
  }
}

/** A misspelt unit or mode would switch a check off unnoticed, so it is an error. */
export function checkSettings(onViolation: OnViolation | undefined, evaluators: readonly Evaluator[] = []): void {
  if (!Array.isArray(evaluators)) throw new CipError("invalid_option", "evaluators must be a list.");
  if (![onViolation, ...evaluators.map((each) => each.onViolation)].every((mode) => MODES.includes(mode))) {
    throw new CipError("invalid_option", 'onViolation must be "redact", "halt" or "retry".');
  }
  const faulty = evaluators.find(({ unit, start }) => !UNITS.includes(unit) || typeof start !== "function");
  if (faulty) {
    const needs = 'a start function and the unit "sentence", "block" or "answer"';
    throw new CipError("invalid_option", `The evaluator "${faulty.name}" needs ${needs}.`);
  }
}

function isVerdict(verdict: Verdict | undefined): verdict is Verdict {
  if (verdict?.action === "replace") return typeof verdict.text === "string";
  if (verdict?.action === "block") return verdict.replacement === undefined || typeof verdict.replacement === "string";
  return verdict?.action === "pass" || verdict?.action === "flag";
}

/** Only the error's class is named, since its message may quote the text. */
function failure(error: unknown): Verdict {
  return { action: "block", reason: `The evaluator threw${error instanceof Error ? ` (${error.name})` : ""}.` };
}
