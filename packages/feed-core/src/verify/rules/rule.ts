import type { Evidence } from "../../document/model.js";
import type { VerifyOptions } from "../../document/verify-options.js";
import type { Claim, Objection, Statement, Support } from "../claim.js";

/** An objection to a statement, with the figure or the characters of its text that are wrong. */
export interface Fault extends Objection {
  readonly at: Claim | { readonly start: number; readonly end: number };
}

type Fields = Readonly<Record<string, string | number>>;

/** Answers on the same evidence that a rule lets through, and answers that it objects to. */
export interface Examples {
  /** The fields of each block, from E001. */
  readonly evidence: readonly (
    | Fields
    | ({ readonly fields: Fields } & Partial<Pick<Evidence, "type" | "provenance">>)
  )[];
  readonly options?: VerifyOptions;
  readonly valid: readonly string[];
  readonly invalid: readonly string[];
}

/** One way in which a statement can contradict the evidence. A rule changes nothing: it only says what it objects to. */
export interface Rule {
  readonly name: string;
  /** One sentence, for the docs. */
  readonly objectsTo: string;
  readonly examples: readonly Examples[];
  /** Asked about each thing that would confirm a figure. The figure is contradicted if all of them draw an objection. */
  checkSupport?(claim: Claim, support: Support): Objection | undefined;
  /** Asked about a figure that nothing confirms. */
  checkUnsupported?(claim: Claim): Objection | undefined;
  /** Asked once all the figures of a statement are judged. */
  checkStatement?(statement: Statement): readonly Fault[];
}
