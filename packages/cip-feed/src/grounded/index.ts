export { type ToFeedDocumentOptions, toFeedDocument } from "../emission/to-feed-document.js";
export { offline } from "../providers/offline.js";
export type { Gap, RemovedStatement } from "./gate/answer-record.js";
export type { ReleasedFigure } from "./gate/reader-view.js";
export { GroundedCIP } from "./grounded-cip.js";
export type {
  EvidenceSoFar,
  GroundedChunk,
  GroundedEvent,
  GroundedPreparedRun,
  GroundedResult,
  GroundedRunOptions,
  GroundingOptions,
} from "./grounded-result.js";
