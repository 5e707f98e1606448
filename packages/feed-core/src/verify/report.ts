import type { Grounding } from "../document/grounding.js";

/** A stretch of the answer. Offsets index the answer string; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Something wrong or doubtful in an answer. Its span is the figure or citation itself. */
export interface Finding extends Span {
  readonly code: string;
  /** The name of the rule that raised it. */
  readonly rule?: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** What the evidence holds instead, where it has a value. */
  readonly expected?: string;
  /** The block and field that hold `expected`. */
  readonly source?: FigureSource;
}

/** A place in the evidence. */
export interface FigureSource {
  readonly id: string;
  readonly field?: string;
}

/** A figure of the answer and what became of it. */
export interface CheckedFigure extends Span {
  /**
   * `confirmed`: the evidence confirms it and no rule objects. `contradicted`: a rule objects. `unconfirmed`: neither.
   * `exempt`: it claims nothing about the evidence, as a supposed figure or an emergency number does not.
   * Unlike `status`, it does not depend on the grounding mode.
   */
  readonly outcome: "confirmed" | "contradicted" | "unconfirmed" | "exempt";
  /**
   * `supported`: the evidence holds it, perhaps rounded or converted. `derived`: it follows by `formula`.
   * `given`: repeated from the question. `uncertain`: it drew a warning. `failed`: it drew an error.
   * `unchecked`: the mode or a label of inference excuses it.
   */
  readonly status: "supported" | "derived" | "given" | "uncertain" | "failed" | "unchecked";
  readonly sources: readonly FigureSource[];
  readonly formula?: string;
}

/** A citation as it was written, with the ids that it names. */
export interface Citation extends Span {
  readonly ids: readonly string[];
}

/** A sentence, list item or table row. The span takes in its citations but not a list's marker. */
export interface Statement extends Span {
  /** The evidence ids in scope: its own, its paragraph's or its lead-in's. */
  readonly citations: readonly string[];
  /** The citations that are written inside the span. */
  readonly marks: readonly Citation[];
  readonly figures: readonly CheckedFigure[];
  /** `unchecked`: it has no figure and no citation, so nothing in it was judged. */
  readonly status: "passed" | "uncertain" | "failed" | "refusal" | "unchecked";
}

/** The verdict on an answer. It judges citations and figures, not the meaning of prose. */
export interface VerificationReport {
  /** No finding is an error. */
  readonly passed: boolean;
  readonly grounding: Grounding;
  /** The answer declines at least one point. */
  readonly refused: boolean;
  /** Every id that the answer cites, in order of first use. */
  readonly cited: readonly string[];
  readonly valid: readonly string[];
  readonly invalid: readonly string[];
  readonly uncitedEvidence: readonly string[];
  /** Cited blocks that support at least one figure of the answer. */
  readonly corroborated: readonly string[];
  /** Why the answer failed, a line for each error. */
  readonly reasons: readonly string[];
  readonly statements: readonly Statement[];
  readonly findings: readonly Finding[];
}
