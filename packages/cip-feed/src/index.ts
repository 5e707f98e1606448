export * from "@cip/core";
export * from "@feed/core";
export { bundledScaffolds } from "./bundled-scaffolds.js";
export { type ToFeedDocumentOptions, toFeedDocument } from "./emission/to-feed-document.js";
export type { Gap, RemovedStatement } from "./grounded/gate/answer-record.js";
export type { ReleasedFigure } from "./grounded/gate/reader-view.js";
export { GroundedCIP } from "./grounded/grounded-cip.js";
export type {
  GroundedChunk,
  GroundedEvent,
  GroundedPreparedRun,
  GroundedResult,
  GroundedRunOptions,
  GroundingOptions,
} from "./grounded/grounded-result.js";
export { type CreateProviderOptions, createProvider } from "./providers/create-provider.js";
export { offline } from "./providers/offline.js";
