import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";
import type { LayerScores, SelectionContext, SelectionParams } from "./selection.js";

/** The parameters with every default filled in, and the two sources of bias multiplied. */
export interface Tuning extends Required<Omit<SelectionParams, "layerWeights" | "selectionBias" | "context">> {
  readonly layerWeights: LayerScores;
  readonly context: SelectionContext;
  readonly bias: ReadonlyMap<string, number>;
}

const KNOBS = {
  saturation: 0.7,
  minSignalCoverage: 0.1,
  exactSignalBonus: 0.3,
  reinforcement: 0.15,
  layerActivation: 0.25,
  macroMinOverlap: 1,
  minConfidence: 0.075,
  ambiguityMargin: 0.02,
  meaningWeight: 0.22,
  neutralMeaning: 0.7,
};

const CONTEXT_KEYS: readonly string[] = ["domain", "previousScaffoldId"];

export const DEFAULT_TUNING: Tuning = {
  ...KNOBS,
  layerWeights: { micro: 0.2, meso: 0.45, macro: 0.25, meta: 0.1 },
  context: {},
  bias: new Map(),
};

export function resolveTuning(
  params: SelectionParams | undefined,
  policyBias: Readonly<Record<string, number>>,
): Tuning {
  const bias = new Map(Object.entries(policyBias));
  const { layerWeights, context, selectionBias, ...knobs } = params ?? {};
  for (const [id, factor] of Object.entries(selectionBias ?? {}))
    bias.set(id, (bias.get(id) ?? 1) * checked(`selectionBias.${id}`, factor));
  return {
    ...overlay(KNOBS, knobs, ""),
    layerWeights: overlay(DEFAULT_TUNING.layerWeights, layerWeights ?? {}, "layerWeights."),
    context: checkedContext(context ?? {}),
    bias,
  };
}

function overlay<Numbers extends object>(defaults: Numbers, given: Partial<Numbers>, prefix: string): Numbers {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (!Object.hasOwn(defaults, key)) throw unknownParameter(prefix, key, Object.keys(defaults));
    checked(prefix + key, value);
  }
  return { ...defaults, ...Object.fromEntries(entries) };
}

function checkedContext(context: SelectionContext): SelectionContext {
  const stray = Object.keys(context).find((key) => !CONTEXT_KEYS.includes(key));
  if (stray !== undefined) throw unknownParameter("context.", stray, CONTEXT_KEYS);
  return context;
}

function unknownParameter(prefix: string, key: string, known: readonly string[]): CipError {
  return new CipError("invalid_option", `There is no selection parameter "${prefix}${key}". ${choices(key, known)}`);
}

function checked(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value) && value >= 0) return value;
  throw new CipError(
    "invalid_option",
    `The selection parameter ${name} must be a number of at least 0, not ${String(value)}.`,
  );
}
