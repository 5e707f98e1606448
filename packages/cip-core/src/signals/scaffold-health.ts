import type { Scaffold } from "../scaffold/scaffold.js";
import { type DetectionSettings, detect } from "./detect.js";
import type { Detection } from "./detection.js";

/** The four parts of a scaffold whose fullness is measured. */
export type HealthLayer = "applicability" | "reasoning" | "output" | "guardrails";

/** How full and how even a scaffold is. It counts entries, and cannot tell whether they are good. */
export interface ScaffoldHealth extends Detection {
  readonly scaffoldId: string;
  /** Each part's count of entries over its cap, limited to 1. */
  readonly layers: Readonly<Record<HealthLayer, number>>;
  /** The thinnest part, the first on a tie. */
  readonly weakestLayer: HealthLayer;
}

const CAPS: Readonly<Record<HealthLayer, number>> = { applicability: 15, reasoning: 12, output: 12, guardrails: 10 };
const MAX_COUNTED_KNOWLEDGE = 5;
const DEFAULT_FORMAT = "structured_narrative";

/** Finds a scaffold that is lopsided, such as one that is easy to select but has hardly any guardrails. */
export function analyzeScaffold(scaffold: Scaffold, settings: DetectionSettings = {}): ScaffoldHealth {
  const layers = measureLayers(scaffold);
  const names = Object.keys(layers) as HealthLayer[];
  return {
    scaffoldId: scaffold.id,
    layers,
    weakestLayer: names.reduce((weakest, name) => (layers[name] < layers[weakest] ? name : weakest)),
    ...detect({ ...settings, layers, mode: "friction" }),
  };
}

function measureLayers(scaffold: Scaffold): Record<HealthLayer, number> {
  const { applicability, outputCalibration: output, guardrails } = scaffold;
  const knowledge = Math.min(scaffold.domainKnowledgeActivation.length, MAX_COUNTED_KNOWLEDGE);
  const outputChoices = Number(output.maxLengthGuidance !== "") + Number(output.format !== DEFAULT_FORMAT);
  return {
    applicability: fullness(
      "applicability",
      count(applicability.tools, applicability.keywords, applicability.intentSignals),
    ),
    reasoning: fullness("reasoning", scaffold.reasoningFramework.steps.length + knowledge),
    output: fullness("output", count(output.formatOptions, output.mustInclude, output.neverInclude) + outputChoices),
    guardrails: fullness(
      "guardrails",
      count(guardrails.disclaimers, guardrails.escalationTriggers, guardrails.prohibitedActions),
    ),
  };
}

function count(...lists: (readonly string[])[]): number {
  return lists.reduce((sum, list) => sum + list.length, 0);
}

function fullness(layer: HealthLayer, entries: number): number {
  return Math.min(1, entries / CAPS[layer]);
}
