export { type BuildOptions, build } from "./authoring/build.js";
export { AUTHORING_PROMPT } from "./authoring/prompt.js";
export { FEED_JSON_SCHEMA } from "./authoring/schema.js";
export { type TagOptions, type TagRequest, type TagResult, tag } from "./authoring/tag.js";
export type { Grounding } from "./document/grounding.js";
export type { FeedFormat } from "./document/model.js";
export {
  type Claim,
  type Confidence,
  type Evidence,
  type EvidenceType,
  type FeedContent,
  REFUSAL_SENTENCE,
  type RecordedAnswer,
} from "./document/model.js";
export type { Provenance } from "./document/provenance.js";
export type { Reference, VerifyOptions } from "./document/verify-options.js";
export { FeedError, type FeedWarning } from "./errors.js";
export { type ClaimInput, type EvidenceInput, FeedDocument, type FeedDocumentOptions } from "./feed-document.js";
export { parse } from "./format/parse/parse.js";
export type { ParseOptions } from "./format/parse/read-content.js";
export * from "./passages/index.js";
export * from "./query/index.js";
export { type ReceiptOptions, type ReceiptWords, receiptOf } from "./query/references/receipt.js";
export {
  type ReferenceContext,
  type ReferenceProblem,
  type ResolvedText,
  resolveReferences,
} from "./query/references/resolve-references.js";
export * from "./tables/index.js";
export { type ValidationIssue, type ValidationResult, validate } from "./validate/validate.js";
export * from "./verify/index.js";
