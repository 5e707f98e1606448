export * from "@cip/core";
export * from "@feed/core";
export { bundledScaffolds } from "./bundled-scaffolds.js";
export { type ToFeedDocumentOptions, toFeedDocument } from "./emission/to-feed-document.js";
export type { RemovedStatement } from "./grounded/check-block.js";
export { GroundedCIP } from "./grounded/grounded-cip.js";
export type {
  GroundedPreparedRun,
  GroundedResult,
  GroundedRunOptions,
  GroundingOptions,
} from "./grounded/grounded-result.js";
export { type CreateProviderOptions, createProvider } from "./providers/create-provider.js";
export { offline } from "./providers/offline.js";
