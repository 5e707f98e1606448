/** A derivation meets a standard if, for one of its rungs, it costs no more and is no more likely to be chance. */
export type Rungs = readonly (readonly [cost: number, chance: number])[];

const ANY = Number.POSITIVE_INFINITY;

/** The more a figure looks like a slip, the plainer the arithmetic that must explain it. */
export const STANDARDS = {
  /** Its own evidence has the number for something else, or at another size. */
  misplaced: { believed: [], doubted: [] },
  misplacedButAnnounced: { believed: [[1.5, ANY]], doubted: [] },
  /** It is nearly the value whose place it stands in, or is another subject's. */
  slip: { believed: [[0.5, ANY]], doubted: [] },
  slipButAnnounced: {
    believed: [
      [1, ANY],
      [2, 0.08],
    ],
    doubted: [],
  },
  /** It is in some other block, or is near a value that goes unsaid. */
  near: {
    believed: [
      [1, ANY],
      [2, 0.08],
      [4.5, 0.02],
    ],
    doubted: [],
  },
  /** It stands where the one value of its kind should. */
  displacing: {
    believed: [
      [1, ANY],
      [2, 0.25],
      [3.5, 0.005],
    ],
    doubted: [],
  },
  /** It stands where one of several values might. */
  pinned: {
    believed: [
      [1, ANY],
      [2, 0.25],
      [4.5, 0.02],
    ],
    doubted: [[3.5, 0.16]],
  },
  /** It has no unit, and among many small numbers some two give any other. */
  bare: {
    believed: [
      [0, ANY],
      [2, 0.15],
      [ANY, 0.04],
    ],
    doubted: [[2, 0.3]],
  },
  bareButAnnounced: {
    believed: [
      [1.5, ANY],
      [2, 0.5],
      [ANY, 0.08],
    ],
    doubted: [[3, 0.5]],
  },
  /** Nothing marks it as a result, so it is more likely made up than worked out at length. */
  lone: {
    believed: [
      [1, ANY],
      [2, 0.5],
      [3, 0.08],
      [ANY, 0.01],
    ],
    doubted: [],
  },
  /** The answer shows all that it was worked out from, or works out others like it. */
  shown: {
    believed: [
      [2, ANY],
      [ANY, 0.08],
    ],
    doubted: [
      [3.5, 1],
      [ANY, 0.25],
    ],
  },
  elaborate: {
    believed: [
      [2, ANY],
      [ANY, 0.08],
    ],
    doubted: [[ANY, ANY]],
  },
  ordinary: {
    believed: [
      [1.5, ANY],
      [2, 1],
      [3.5, 0.08],
      [ANY, 0.04],
    ],
    doubted: [
      [3, 1],
      [4.5, 0.15],
    ],
  },
} as const satisfies Record<string, { believed: Rungs; doubted: Rungs }>;

/** How sceptically a derivation is looked at. */
export type Standard = keyof typeof STANDARDS;
