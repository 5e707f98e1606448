import { CipError } from "../errors.js";

/** How a lead's actions become a score, a status and a label. */
export interface LeadScoringConfig {
  /** The points for each action. A negative weight lowers the score. */
  readonly actionWeights: Readonly<Record<string, number>>;
  /** `[maxAgeDays, multiplier]`, ascending. An event older than every band counts for nothing. Default: no decay. */
  readonly recencyBands?: readonly (readonly [maxAgeDays: number, multiplier: number])[];
  /** `[minScore, status]`, ascending. A score below them all has the first status. */
  readonly statusThresholds?: readonly (readonly [minScore: number, status: string])[];
  /** Statuses that no score changes, such as `won` and `lost`. */
  readonly terminalStatuses?: readonly string[];
  /** `[minScore, label]`, ascending. A score below them all has the first label. */
  readonly scoreBands?: readonly (readonly [minScore: number, label: string])[];
}

/** Throws for a configuration that would score wrongly without anyone noticing. */
export function checkScoringConfig(config: LeadScoringConfig): void {
  if (!config?.actionWeights) throw invalidConfig("actionWeights is missing. Give the points for each action.");
  for (const [action, weight] of Object.entries(config.actionWeights)) {
    if (!Number.isFinite(weight)) throw invalidConfig(`The weight of "${action}" must be a finite number.`);
  }
  if (config.recencyBands?.some(([, multiplier]) => !Number.isFinite(multiplier) || multiplier < 0)) {
    throw invalidConfig("Each multiplier in recencyBands must be a finite number, 0 or more.");
  }
  for (const key of ["recencyBands", "statusThresholds", "scoreBands"] as const) {
    if (!ascends((config[key] ?? []).map(([bound]) => bound))) {
      throw invalidConfig(`The entries of ${key} must each start with a number, in ascending order.`);
    }
  }
}

/** The error for a fault in any engagement configuration. */
export function invalidConfig(message: string): CipError {
  return new CipError("invalid_engagement_config", message);
}

function ascends(bounds: readonly number[]): boolean {
  return bounds.every((bound, index) => {
    const previous = bounds[index - 1];
    return typeof bound === "number" && !Number.isNaN(bound) && (previous === undefined || bound > previous);
  });
}
