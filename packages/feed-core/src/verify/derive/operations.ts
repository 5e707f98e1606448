import type { Cue } from "@cip-feed/text";

/**
 * What a number in a calculation is: a dimension of the units table, `plain` where that is not known, `count`, `periods` or `whole` for a constant,
 * `quotient` for one thing over another of its kind, `mixed` for a product of different dimensions, or `scaled` for
 * a measurement times a plain number, which may be a price.
 */
export type Sort = string;

/** One step of arithmetic on two numbers. */
export interface Operation {
  readonly name: string;
  /** Words that announce it. Without one it costs `unannounced` more. */
  readonly cues: readonly Cue[];
  readonly unannounced: number;
  readonly commutes: boolean;
  /** The sort of the result, or `undefined` where the operation makes no sense. */
  sort(a: Sort, b: Sort): Sort | undefined;
  apply(a: number, b: number): number;
  formula(a: string, b: string): string;
}

const CHANGE: readonly Cue[] = ["difference", "rise", "fall", "above", "below", "than", "faster", "slower"];

function isRatio(sort: Sort): boolean {
  return sort === "ratio" || sort === "quotient";
}

function isTally(sort: Sort): boolean {
  return sort === "count" || sort === "periods";
}

function isScore(sort: Sort): boolean {
  return sort.startsWith("score");
}

function common(a: Sort, b: Sort): Sort | undefined {
  if (a === b) return a;
  if (a === "whole" || b === "whole" || isScore(a) || isScore(b)) return undefined;
  if (isRatio(a) || isRatio(b)) return isRatio(a) && isRatio(b) ? "ratio" : undefined;
  if (isTally(a) || isTally(b)) return undefined;
  return isOpen(a) ? b : isOpen(b) ? a : undefined;
}

function ofAlike(a: Sort, b: Sort): Sort | undefined {
  return common(a, b) ? "ratio" : undefined;
}

function byRatio(a: Sort, b: Sort): Sort | undefined {
  return b === "ratio" && !isRatio(a) && a !== "whole" && a !== "periods" ? a : undefined;
}

/** The dimensions that have a name of their own. */
const NAMED: Readonly<Record<string, string>> = {
  "duration×power": "energy",
  "energy/duration": "power",
  "energy/power": "duration",
  "length×length": "area",
  "area×length": "volume",
  "current×voltage": "power",
  "power/voltage": "current",
  "charge/current": "duration",
};

// The evidence may leave out a "per", so a result may keep the dimension of an operand.
function anyOf(first: Sort, second: Sort, sign: "×" | "/"): Sort {
  const [a = "", b = ""] = [first, second].map((sort) => (sort.startsWith("duration") ? "duration" : sort));
  const joined = sign === "×" && b < a ? b + sign + a : a + sign + b;
  const kept =
    sign === "×" ? [...a.split("/"), ...b.split("/")] : [a, b.startsWith(`${a}/`) ? b.slice(a.length + 1) : a];
  return `mixed|${[...kept, NAMED[joined] ?? joined].join("|")}|`;
}

function productSort(a: Sort, b: Sort): Sort | undefined {
  if (a === "whole" || b === "whole" || isScore(a) || isScore(b)) return undefined;
  if (a === b && a !== "plain" && a !== "length" && !isRatio(a)) return undefined;
  if (isRatio(a) || isRatio(b)) return isRatio(a) ? b : a;
  if (a === "money" || b === "money") return "money";
  if (isTally(a) || isTally(b)) return isTally(a) ? b : a;
  return a === "plain" && b === "plain" ? "plain" : a === "plain" || b === "plain" ? "scaled" : anyOf(a, b, "×");
}

function quotientSort(a: Sort, b: Sort): Sort | undefined {
  if (a === "periods" || a === "whole" || b === "whole") return undefined;
  if (a === b) return "quotient";
  if (isScore(b)) return undefined;
  if (isRatio(a)) return isRatio(b) ? "quotient" : b === "periods" ? "ratio" : undefined;

  if (isRatio(b) || isTally(b)) return a;
  if (a === "plain" || (b === "plain" && a === "money")) return "plain";
  return a === "money" ? "money" : anyOf(a, b, "/");
}

export const OPERATIONS: readonly Operation[] = [
  {
    name: "difference",
    cues: CHANGE,
    unannounced: 1,
    commutes: true,
    sort: common,
    apply: (a: number, b: number): number => Math.abs(a - b),
    formula: (a: string, b: string): string => `${a} − ${b}`,
  },
  {
    name: "rest",
    cues: [],
    unannounced: 0,
    commutes: false,
    sort: (a: Sort, b: Sort): Sort | undefined => (a === "whole" && isRatio(b) ? "ratio" : undefined),
    apply: (a: number, b: number): number => a - b,
    formula: (a: string, b: string): string => `${a} − ${b}`,
  },
  {
    name: "sum",
    cues: ["sum"],
    unannounced: 1,
    commutes: true,
    sort: common,
    apply: (a: number, b: number): number => a + b,
    formula: (a: string, b: string): string => `${a} + ${b}`,
  },
  {
    name: "change",
    cues: CHANGE,
    unannounced: 1,
    commutes: false,
    sort: ofAlike,
    apply: (a: number, b: number): number => Math.abs(a - b) / b,
    formula: (a: string, b: string): string => `(${a} − ${b}) ÷ ${b}`,
  },
  {
    name: "quotient",
    cues: ["share", "product", "mean"],
    unannounced: 0.5,
    commutes: false,
    sort: quotientSort,
    apply: (a: number, b: number): number => a / b,
    formula: (a: string, b: string): string => `${a} ÷ ${b}`,
  },
  {
    name: "product",
    cues: ["product", "share", "sum"],
    unannounced: 0.5,
    commutes: true,
    sort: productSort,
    apply: (a: number, b: number): number => a * b,
    formula: (a: string, b: string): string => `${a} × ${b}`,
  },
  {
    name: "markup",
    cues: ["sum", "rise"],
    unannounced: 1,
    commutes: false,
    sort: byRatio,
    apply: (a: number, b: number): number => a * (1 + b),
    formula: (a: string, b: string): string => `${a} × (1 + ${b})`,
  },
  {
    name: "discount",
    cues: ["difference", "fall"],
    unannounced: 1,
    commutes: false,
    sort: byRatio,
    apply: (a: number, b: number): number => a * (1 - b),
    formula: (a: string, b: string): string => `${a} × (1 − ${b})`,
  },
  {
    name: "base",
    cues: ["from"],
    unannounced: 2,
    commutes: false,
    sort: byRatio,
    apply: (a: number, b: number): number => a / (1 + b),
    formula: (a: string, b: string): string => `${a} ÷ (1 + ${b})`,
  },
  {
    name: "part",
    cues: [],
    unannounced: 2.5,
    commutes: false,
    sort: (a: Sort, b: Sort): Sort | undefined => (isRatio(a) ? undefined : ofAlike(a, b)),
    apply: (a: number, b: number): number => a / (a + b),
    formula: (a: string, b: string): string => `${a} ÷ (${a} + ${b})`,
  },
  {
    name: "mean",
    cues: ["mean"],
    unannounced: 9,
    commutes: true,
    sort: common,
    apply: (a: number, b: number): number => (a + b) / 2,
    formula: (a: string, b: string): string => `(${a} + ${b}) ÷ 2`,
  },
];

/** What it costs to take a result of one sort for a figure of another, or `undefined` where it cannot be. */
export function costOfTaking(result: Sort, wanted: Sort): number | undefined {
  if (result === wanted) return 0;
  if (wanted === "ratio" || wanted === "multiple") return result === "quotient" || result === "plain" ? 0 : undefined;
  if (result === "ratio") return undefined;
  if (isScore(result)) return wanted === "plain" ? 0 : undefined;
  if (result === "quotient") return wanted === "money" ? undefined : 0.5;
  if (wanted === "plain" || result === "plain") return result.startsWith("duration") ? 1 : 0;
  if (result === "scaled") return wanted === "money" ? 1 : 0;
  if (wanted === "money") return undefined;
  return result === "mixed" || result.includes(`|${wanted}|`) ? 0 : result === "count" ? 1 : undefined;
}

function isOpen(sort: Sort): boolean {
  return sort === "plain" || sort.startsWith("mixed") || sort === "scaled";
}
