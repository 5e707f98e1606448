import type { Figure, Reading } from "@cip-feed/text";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import type { Block, Fact, Field, Source } from "../facts/fact.js";
import type { Narrative } from "../facts/narrative.js";
import type { Target } from "../match/match.js";
import type { ScopedSentence } from "../text/scope.js";
import type { Passage } from "./passage.js";

/** What all the figures of one answer are judged against. */
export interface Grounds {
  readonly index: EvidenceIndex;
  readonly narrative: Narrative;
  readonly question: Passage;
  /** The evidence that the answer cites anywhere. */
  readonly cited: ReadonlySet<string>;
  /** What is left of the dear work that an answer may cause. No real answer comes near either limit. */
  readonly allowance: {
    /** Searches of two steps. */
    searches: number;
    /** Figures that nothing explains. After the last, the evidence is no longer searched for operands. */
    misses: number;
  };
}

/** A passage in its place in the answer. */
export interface Setting {
  readonly passage: Passage;
  readonly sentence: ScopedSentence;
  readonly grounds: Grounds;
  /** The blocks that its citations cover, as far as they are searched one by one. */
  readonly scope: readonly Block[];
  readonly leadIn: Setting | undefined;
  readonly header: Setting | undefined;
  /** The passage before it in its paragraph or list item. */
  readonly previous: Setting | undefined;
  readonly checks: Check[];
}

/** A figure of the answer under judgement. */
export interface Check {
  readonly figure: Figure;
  readonly setting: Setting;
  readonly targets: readonly Target[];
  /** The fields that the words right after it name in full, as in "19 transactions". */
  readonly nouns: readonly Field[];
  verdict: Verdict | undefined;
}

/** A value that a figure was worked out from. */
export interface Operand {
  readonly reading: Reading;
  readonly text: string;
  /** How far-fetched it is to use it: 0 for a figure of the same statement. */
  readonly cost: number;
  readonly facts: readonly Fact[];
  /** Where the answer states it. */
  readonly check: Check | undefined;
}

/** How a figure follows from others. */
export interface Derivation {
  readonly operation: string;
  readonly formula: string;
  readonly operands: readonly Operand[];
  /** The exact result, in the figure's unit. */
  readonly reading: Reading;
  readonly cost: number;
}

/** The ways in which a figure can contradict the evidence. */
export type Contradiction =
  "wrong_value" | "wrong_unit" | "wrong_subject" | "wrong_field" | "wrong_direction" | "wrong_name" | "altered_quote";

/** What is wrong or doubtful about a figure. */
export interface Problem {
  readonly kind: "problem";
  readonly code: Contradiction | "unsupported_figure" | "wrong_citation" | "narrative_figure" | "uncertain_figure";
  /** The rest of a sentence that starts with the figure. */
  readonly reason: string;
  /** What the evidence holds instead. */
  readonly expected?: Source | undefined;
  /** Where the figure is to be found, for a wrong citation. */
  readonly facts?: readonly Source[];
}

/** Why a fact with the right value is not what a figure means, with the fact that it should have given. */
export interface Objection extends Problem {
  readonly expected: Fact;
}

/** What became of a figure. */
export type Verdict =
  | { readonly kind: "supported"; readonly facts: readonly Fact[] }
  | { readonly kind: "derived"; readonly facts: readonly Fact[]; readonly derivation: Derivation }
  | { readonly kind: "quoted"; readonly facts: readonly Source[] }
  | { readonly kind: "given" | "unchecked" }
  | Problem;

/** The fact that a figure was found to state, if any. */
export function factOf({ verdict }: Check): Fact | undefined {
  return verdict?.kind === "supported" ? verdict.facts[0] : undefined;
}

/** Where a fact is, for a message. */
export function placeOfFact({ block, field }: Source): string {
  return `${block.evidence.id} (${field.key})`;
}
