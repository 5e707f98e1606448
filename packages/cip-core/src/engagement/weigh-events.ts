import { CipError, type CipWarning } from "../errors.js";
import { checkScoringConfig, type LeadScoringConfig } from "./scoring-config.js";

const DAY_MS = 86_400_000;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** Something that a lead did. */
export interface LeadEvent {
  readonly action: string;
  /** A date, or ISO 8601 text. Text without an offset is read as UTC. */
  readonly createdAt: Date | string;
}

/** The points that each action earned, after decay. */
export interface WeighedEvents {
  readonly points: ReadonlyMap<string, number>;
  readonly warnings: readonly CipWarning[];
}

/** Sums weight × recency multiplier for each action. An event dated after `now` counts as just made. */
export function weighEvents(events: Iterable<LeadEvent>, config: LeadScoringConfig, now: Date | string): WeighedEvents {
  checkScoringConfig(config);
  const weights = new Map(Object.entries(config.actionWeights));
  const nowMs = readTime(now, "now");
  const points = new Map<string, number>();
  const unknown = new Set<string>();
  let index = 0;
  for (const { action, createdAt } of events) {
    const ageDays = (nowMs - readTime(createdAt, `events[${index++}].createdAt`)) / DAY_MS;
    const weight = weights.get(action);
    if (weight === undefined) unknown.add(action);
    else points.set(action, (points.get(action) ?? 0) + weight * recencyMultiplier(ageDays, config));
  }
  const warnings = [...unknown].map((action) => ({
    code: "unknown_action",
    message: `The action "${action}" is not in actionWeights, so it earned nothing.`,
  }));
  return { points, warnings };
}

function recencyMultiplier(ageDays: number, { recencyBands }: LeadScoringConfig): number {
  if (!recencyBands?.length) return 1;
  return recencyBands.find(([maxAgeDays]) => ageDays <= maxAgeDays)?.[1] ?? 0;
}

function readTime(time: Date | string, label: string): number {
  const ms = time instanceof Date ? time.getTime() : parseIsoTime(time);
  if (Number.isNaN(ms)) {
    throw new CipError("invalid_event_time", `${label} must be a Date or ISO 8601 text, such as 2026-03-01T09:30:00Z.`);
  }
  return ms;
}

// Date.parse alone would guess at "03/04/2026", and read a time without an offset in the server's zone.
function parseIsoTime(text: string): number {
  const [, day, clock = "00:00", offset = "Z"] = ISO_TIME.exec(text) ?? [];
  return day === undefined ? Number.NaN : Date.parse(`${day}T${clock}${offset}`);
}
