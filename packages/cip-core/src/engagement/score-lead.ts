import type { CipWarning } from "../errors.js";
import type { LeadScoringConfig } from "./scoring-config.js";
import { type LeadEvent, weighEvents } from "./weigh-events.js";

/** The moment and the lead that a score is for. */
export interface ScoreLeadOptions {
  /** Default: the present. */
  readonly now?: Date | string;
  /** The lead's status so far. It is kept if it is terminal. */
  readonly status?: string;
}

/** Where a lead stands. */
export interface LeadScore {
  /** Σ action weight × recency multiplier, to two decimals. */
  readonly score: number;
  /** From `statusThresholds`; without any, the status that was given. */
  readonly status: string | undefined;
  /** From `scoreBands`, if there are any. */
  readonly label: string | undefined;
  readonly warnings: readonly CipWarning[];
}

/** Scores a lead by what they did and how lately, and gives the status and label that go with the score. */
export function scoreLead(
  events: Iterable<LeadEvent>,
  config: LeadScoringConfig,
  { now = new Date(), status }: ScoreLeadOptions = {},
): LeadScore {
  const { points, warnings } = weighEvents(events, config, now);
  const score = toTwoDecimals([...points.values()].reduce((sum, earned) => sum + earned, 0));
  const isTerminal = status !== undefined && config.terminalStatuses?.includes(status);
  return {
    score,
    status: isTerminal ? status : (highestReached(score, config.statusThresholds) ?? status),
    label: highestReached(score, config.scoreBands),
    warnings,
  };
}

function highestReached(score: number, steps: readonly (readonly [number, string])[] = []): string | undefined {
  return (steps.filter(([minScore]) => score >= minScore).at(-1) ?? steps[0])?.[1];
}

// Binary noise is cleared first, or 1.005 would round down. Adding 0 turns −0 into 0.
function toTwoDecimals(value: number): number {
  return (Math.sign(value) * Math.round(Number((Math.abs(value) * 100).toFixed(6)))) / 100 + 0;
}
