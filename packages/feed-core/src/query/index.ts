export type { Catalogue, CatalogueColumn, CatalogueTable } from "./catalogue-types.js";
export { checkAgainstData, type DataCheck, type DataCheckOptions, type Mismatch } from "./check-against-data.js";
export type { QueryCondition, QueryInput } from "./query-input.js";
export { EvidenceSession } from "./session/evidence-session.js";
export type {
  EvidenceSessionOptions,
  EvidenceTool,
  OpeningOptions,
  QueryOutcome,
  RecordedCall,
} from "./session/session-types.js";
