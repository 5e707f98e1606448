export {
  type Claim,
  type Confidence,
  type Evidence,
  type EvidenceType,
  type FeedContent,
  type Grounding,
  REFUSAL_SENTENCE,
  type RecordedAnswer,
  type VerifyOptions,
} from "./document/model.js";
export { FeedError, type FeedWarning } from "./errors.js";
export * from "./exports-evidence.js";
export * from "./exports-format.js";
export * from "./exports-verify.js";
export { type ClaimInput, type EvidenceInput, FeedDocument, type FeedDocumentOptions } from "./feed-document.js";
export type {
  CheckedFigure,
  Citation,
  FigureSource,
  Finding,
  Span,
  Statement,
  VerificationReport,
} from "./verify/report.js";
