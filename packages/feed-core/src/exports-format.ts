export { type BuildOptions, build } from "./authoring/build.js";
export { AUTHORING_PROMPT } from "./authoring/prompt.js";
export { FEED_JSON_SCHEMA } from "./authoring/schema.js";
export { type TagOptions, type TagRequest, type TagResult, tag } from "./authoring/tag.js";
export type { FeedFormat } from "./document/model.js";
export { type ParseOptions, parse } from "./parse/parse.js";
export { describeCoverage } from "./render/coverage.js";
export { type ValidationIssue, type ValidationResult, validate } from "./validate/validate.js";
