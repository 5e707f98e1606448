import type { Figure, Reading } from "@cip-feed/text";
import type { FeedContent } from "../document/model.js";
import type { Term } from "../query/formulas/term.js";
import type { EvidenceIndex } from "./evidence/evidence-index.js";
import type { Interval } from "./evidence/fact-lookup.js";
import type { Block, Fact, Source } from "./evidence/model.js";
import type { HasMemo } from "./memo.js";
import type { Clause } from "./reading/clauses.js";
import type { Present } from "./reading/periods.js";
import type { Wording } from "./reading/wording.js";
import type { Settings } from "./settings.js";
import type { ScopedSentence } from "./text/scope.js";

/** What the statements of one answer are judged against. */
export interface Grounds {
  readonly doc: FeedContent;
  readonly settings: Settings;
  readonly index: EvidenceIndex;
  readonly question: Wording;
  readonly present: Present | undefined;
  /** The evidence that the answer has cited so far. */
  readonly cited: ReadonlySet<string>;
  /** How many more figures may get a search of the evidence for operands. It bounds the cost of a huge answer. */
  readonly budget: { searches: number };
}

/** A statement in its place in the answer. */
export interface Statement extends HasMemo {
  readonly wording: Wording;
  /** Where its text starts in the piece of the answer that is being judged. */
  readonly offset: number;
  readonly sentence: ScopedSentence;
  readonly grounds: Grounds;
  /** The blocks that its citations cover, if they are few enough to be read one by one. */
  readonly cited: readonly Block[];
  /** The header of the table that it is a row of. */
  readonly header: Wording | undefined;
  /** Its lead-ins and its heading, the nearest first. */
  readonly above: readonly Wording[];
  /** The sentence before it in its paragraph. */
  readonly previous: Wording | undefined;
  /** No statement before it has an amount, so it is the one that answers the question. */
  readonly isOpening: boolean;
  readonly claims: Claim[];
}

/** A reading of a figure, with the magnitudes that it may stand for. */
export interface Target extends Reading, Interval {}

/** A figure of the answer, under judgement. */
export interface Claim extends HasMemo {
  readonly figure: Figure;
  readonly statement: Statement;
  readonly clause: Clause;
  readonly targets: readonly Target[];
  /** In days, where it is given as a rate: "$5 a month", "monthly rent of $5". */
  readonly per: number | undefined;
  verdict: Verdict | undefined;
}

/** A value that a figure was worked out from. */
export interface Operand {
  readonly reading: Reading;
  readonly text: string;
  readonly facts: readonly Fact[];
  readonly per: number | undefined;
  /** Where the answer states it. */
  readonly claim: Claim | undefined;
}

export type Operation = "sum" | "difference" | "share" | "change" | "mean" | "rate" | "product" | "count" | "formula";

/** What would confirm a figure if no rule objects: one fact, or arithmetic on several. */
export interface Support {
  /** The fact that the figure states, if it is not worked out. */
  readonly fact?: Fact;
  /** All the facts that it rests on. */
  readonly facts: readonly Fact[];
  readonly operation?: Operation;
  readonly operands?: readonly Operand[];
  readonly formula?: string;
  /** A reference, worked out. */
  readonly term?: Term;
  /** The block whose period the figure describes. */
  readonly block?: Block;
  /** Where a quotation stands. */
  readonly quoted?: Source;
}

/** Why a figure or a word is wrong. */
export interface Objection {
  readonly code:
    | "wrong_value"
    | "wrong_unit"
    | "wrong_subject"
    | "wrong_field"
    | "wrong_direction"
    | "wrong_name"
    | "altered_quote";
  /** The rest of a sentence that starts with the figure. */
  readonly reason: string;
  /** What the evidence holds instead. */
  readonly expected?: Source | undefined;
}

/** Why a figure is not confirmed, though nothing contradicts it. */
export interface Doubt {
  readonly code: "unsupported_figure" | "wrong_citation" | "narrative_figure" | "uncertain_figure";
  readonly reason: string;
  /** Where it is to be found. */
  readonly source?: Source | undefined;
  /** The statement names that block, so citing it would confirm the figure. */
  readonly canBeCited?: boolean;
  /** It is in the point that a refusal declines, and draws no finding. */
  readonly isDeclined?: boolean;
}

/** What became of a figure. One that is `ignored` is a word that only looks like a figure, and is not reported. */
export type Verdict =
  | { readonly outcome: "confirmed"; readonly support: Support }
  | { readonly outcome: "contradicted"; readonly rule: string; readonly objection: Objection }
  | { readonly outcome: "unconfirmed"; readonly doubt: Doubt }
  | { readonly outcome: "exempt"; readonly status: "given" | "unchecked" | "ignored" };

/** What confirmed a figure, if anything did. */
export function supportOf({ verdict }: Claim): Support | undefined {
  return verdict?.outcome === "confirmed" ? verdict.support : undefined;
}

/** The support of a figure that states one fact. */
export function stating(fact: Fact): Support {
  return { fact, facts: [fact] };
}
