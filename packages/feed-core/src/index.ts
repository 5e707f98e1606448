export { type BuildOptions, build } from "./authoring/build.js";
export { AUTHORING_PROMPT } from "./authoring/prompt.js";
export { FEED_JSON_SCHEMA } from "./authoring/schema.js";
export { type TagOptions, type TagRequest, type TagResult, tag } from "./authoring/tag.js";
export type { FeedFormat } from "./document/model.js";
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
export { evidenceFromData } from "./evidence/evidence-from-data.js";
export type { EvidenceOptions } from "./evidence/options.js";
export { type ClaimInput, type EvidenceInput, FeedDocument, type FeedDocumentOptions } from "./feed-document.js";
export { type ParseOptions, parse } from "./parse/parse.js";
export { describeCoverage } from "./render/coverage.js";
export { type ValidationIssue, type ValidationResult, validate } from "./validate/validate.js";
export { cite } from "./verify/cite.js";
export type {
  CheckedFigure,
  Citation,
  FigureSource,
  Finding,
  Span,
  Statement,
  VerificationReport,
} from "./verify/report.js";
export { stripCitations } from "./verify/strip-citations.js";
export { verify } from "./verify/verify.js";
