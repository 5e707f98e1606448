export type { Catalogue, CatalogueColumn, CatalogueTable } from "./catalogue-types.js";
export type { QueryCondition, QueryInput } from "./query-input.js";
export { EvidenceSession } from "./session/evidence-session.js";
export type { EvidenceSessionOptions, EvidenceTool, OpeningOptions, RecordedCall } from "./session/session-types.js";
