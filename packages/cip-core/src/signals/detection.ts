/** `friction` also looks for layers that disagree; `emergence` only for layers that are all high. */
export type DetectionMode = "friction" | "emergence";

/** What the layers, taken together, show. */
export type Signal = "friction_detected" | "emergence_window" | "baseline";

/** One measured aspect of a thing. */
export interface DetectionLayer {
  readonly name: string;
  /** From 0 to 1. */
  readonly value: number;
  readonly weight: number;
}

/** What a backend is asked: already checked, with every default filled in. */
export interface DetectionRequest {
  readonly layers: readonly DetectionLayer[];
  readonly mode: DetectionMode;
  readonly timeFactor: number;
  readonly detectionThreshold: number;
  readonly tensionThreshold: number;
  readonly coherenceDivisor: number;
}

/** Two layers that disagree. */
export interface TensionPair {
  readonly layers: readonly [string, string];
  /** 1 − |a − b|. */
  readonly agreement: number;
}

/** The outcome of a detection. */
export interface Detection {
  /** Σ weight × value × time factor / √N. */
  readonly score: number;
  readonly signal: Signal;
  /** Each layer's share of the weighted sum. All are 0 when the sum is. */
  readonly attribution: Readonly<Record<string, number>>;
  /** The layer with the largest share, the first on a tie. Unset when the sum is 0. */
  readonly dominantLayer: string | undefined;
  /** 1 when all layers are equal, falling to 0 as they spread. */
  readonly coherence: number;
  readonly tensionPairs: readonly TensionPair[];
}

/** A kernel that does the arithmetic of `detect` in place of the built-in one. */
export interface DetectionBackend {
  detect(request: DetectionRequest): Detection;
}
