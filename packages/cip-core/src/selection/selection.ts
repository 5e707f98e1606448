import type { CipWarning } from "../errors.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Scaffold } from "../scaffold/scaffold.js";

/** The step of the cascade that settled the choice. */
export type SelectionMode = "caller_id" | "tool_match" | "scored" | "default";

/** A number for each layer: keywords (micro), intent signals (meso), description and name (macro), context (meta). */
export interface LayerScores {
  readonly micro: number;
  readonly meso: number;
  readonly macro: number;
  readonly meta: number;
}

/** What is known of a request beside its words. */
export interface SelectionContext {
  /** Favours the scaffolds of this domain. */
  readonly domain?: string;
  /** The scaffold of the conversation's last turn, on which a follow-up stays. */
  readonly previousScaffoldId?: string;
}

/** Tunes the selection for one request. */
export interface SelectionParams {
  readonly layerWeights?: Partial<LayerScores>;
  /** The k in the keyword layer's `1 − e^(−k·hits)`. */
  readonly saturation?: number;
  /** The share of its closest signal that a question must hold for the signal layer to count. */
  readonly minSignalCoverage?: number;
  /** Added to the signal layer when the question is a signal, and in part when it holds one. */
  readonly exactSignalBonus?: number;
  /** What each active layer after the first adds to the multiplier. */
  readonly reinforcement?: number;
  /** The score above which a layer is active. */
  readonly layerActivation?: number;
  /** How many words a question must share with the description and name for them to count. */
  readonly macroMinOverlap?: number;
  /** The score that a scaffold must reach without the help of context. */
  readonly minConfidence?: number;
  /** A lead over the runner-up that is smaller than this is ambiguous. */
  readonly ambiguityMargin?: number;
  /** With an embedder, how much the question's meaning moves a score. */
  readonly meaningWeight?: number;
  /** With an embedder, the meaning that neither raises nor lowers a score. */
  readonly neutralMeaning?: number;
  readonly context?: SelectionContext;
  /** Scaffold id to a multiplier of its score, on top of the policy's. */
  readonly selectionBias?: Readonly<Record<string, number>>;
}

/** How well one scaffold fits a question. It quotes the scaffold only, never the question. */
export interface ScaffoldScore {
  readonly scaffoldId: string;
  /** The weighted sum of the layers, times the reinforcement, moved by the meaning, times the bias. */
  readonly score: number;
  /** Each from 0 to 1. */
  readonly layers: LayerScores;
  /** How close an embedder puts the question: 0 is unrelated, and 1 is as close as the scaffold's own signals. */
  readonly meaning?: number;
  readonly bias: number;
  readonly matched: {
    readonly keywords: readonly string[];
    /** The intent signal that is closest to the question. */
    readonly signal: string | undefined;
    /** Words of the description and name. */
    readonly description: readonly string[];
    readonly context: readonly ("domain" | "previous_scaffold" | "follow_up")[];
  };
}

/** What a scaffold is selected by. */
export interface SelectionRequest {
  readonly userInput?: string;
  readonly toolName?: string;
  readonly scaffoldId?: string;
  /** Only its `scaffoldSelectionBias` counts here. */
  readonly policy?: RunPolicy | string;
  readonly params?: SelectionParams;
}

/** A choice of scaffold, with its reasons. */
export interface Selection {
  readonly scaffold: Scaffold;
  readonly selectionMode: SelectionMode;
  /** The best few, with a scored winner first. Empty where nothing had to be scored. */
  readonly scores: readonly ScaffoldScore[];
  /** The winner's score, up to 1. It is 1 where the caller or a tool left no choice, and 0 for the default. */
  readonly confidence: number;
  /** Whether the runner-up came within `ambiguityMargin`. */
  readonly ambiguous: boolean;
  /** Why it won, and what its author can change. */
  readonly explanation: string;
}

/** A selection for which an embedder may have been asked. */
export interface SelectionByMeaning extends Selection {
  /** Says so if the embedder failed, and words alone chose. */
  readonly warnings: readonly CipWarning[];
}
