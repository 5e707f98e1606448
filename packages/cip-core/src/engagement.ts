export {
  type EscalationCallback,
  EscalationDetector,
  type EscalationDetectorOptions,
  type LeadEscalation,
  type StatusChange,
  type StatusTransition,
} from "./engagement/escalation-detector.js";
export { detectLeadSignal, type LeadLayer, type LeadSignal, type LeadSignalOptions } from "./engagement/lead-signal.js";
export { type LeadScore, type ScoreLeadOptions, scoreLead } from "./engagement/score-lead.js";
export type { LeadScoringConfig } from "./engagement/scoring-config.js";
export type { LeadEvent } from "./engagement/weigh-events.js";
