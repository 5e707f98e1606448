import type { CipWarning } from "../errors.js";
import { type DetectionSettings, detect } from "../signals/detect.js";
import type { Detection } from "../signals/detection.js";
import { invalidConfig, type LeadScoringConfig } from "./scoring-config.js";
import { type LeadEvent, weighEvents } from "./weigh-events.js";

/** One side of a lead's interest, such as research or intent to buy. */
export interface LeadLayer {
  /** The actions whose points go to this layer. */
  readonly actions: readonly string[];
  /** The points at which the layer is full. */
  readonly cap: number;
}

/** How a lead's events are mapped to layers. */
export interface LeadSignalOptions extends DetectionSettings {
  readonly layers: Readonly<Record<string, LeadLayer>>;
  /** One for each layer. Default 1/N each. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Default: the present. */
  readonly now?: Date | string;
}

/** A detection over a lead's layers. */
export interface LeadSignal extends Detection {
  /** Each layer's points over its cap, held between 0 and 1. */
  readonly layers: Readonly<Record<string, number>>;
  readonly warnings: readonly CipWarning[];
}

/** Says whether a lead is active on every side at once (`emergence_window`), which one score cannot show. */
export function detectLeadSignal(
  events: Iterable<LeadEvent>,
  config: LeadScoringConfig,
  { layers: mapping, now = new Date(), ...settings }: LeadSignalOptions,
): LeadSignal {
  const { points, warnings } = weighEvents(events, config, now);
  for (const [name, layer] of Object.entries(mapping)) checkLayer(name, layer, config);
  const layers = Object.fromEntries(Object.entries(mapping).map(([name, layer]) => [name, fullness(layer, points)]));
  const mapped = new Set(Object.values(mapping).flatMap((layer) => layer.actions));
  const unmapped = [...points.keys()]
    .filter((action) => !mapped.has(action))
    .map((action) => ({
      code: "unmapped_action",
      message: `The action "${action}" is in no layer, so it was left out.`,
    }));
  return { ...detect({ ...settings, layers, mode: "emergence" }), layers, warnings: [...warnings, ...unmapped] };
}

function checkLayer(name: string, { actions, cap }: LeadLayer, config: LeadScoringConfig): void {
  if (!Number.isFinite(cap) || cap <= 0) throw invalidConfig(`The cap of layer "${name}" must be a number above 0.`);
  const unknown = actions.find((action) => !Object.hasOwn(config.actionWeights, action));
  if (unknown !== undefined) throw invalidConfig(`Layer "${name}" lists "${unknown}", which is not in actionWeights.`);
}

function fullness({ actions, cap }: LeadLayer, points: ReadonlyMap<string, number>): number {
  const earned = [...new Set(actions)].reduce((sum, action) => sum + (points.get(action) ?? 0), 0);
  return Math.min(1, Math.max(0, earned / cap));
}
